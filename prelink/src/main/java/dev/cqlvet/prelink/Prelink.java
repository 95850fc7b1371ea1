package dev.cqlvet.prelink;

import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassFileVersion;
import java.lang.classfile.ClassHierarchyResolver;
import java.lang.classfile.ClassModel;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeTransform;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** Rewrites the class files of a directory in place. They must be on the class path. */
public final class Prelink {
  private static final ClassFile FILES =
      ClassFile.of(
          ClassFile.ClassHierarchyResolverOption.of(
              ClassHierarchyResolver.ofResourceParsing(ClassLoader.getSystemClassLoader())
                  .cached()));

  private Prelink() {}

  public static void main(String[] arguments) throws IOException {
    try (Stream<Path> files = Files.walk(Path.of(arguments[0]))) {
      for (Path file : files.filter(path -> path.toString().endsWith(".class")).toList()) {
        Optional<byte[]> rewritten = rewrite(Files.readAllBytes(file));
        if (rewritten.isPresent()) {
          Files.write(file, rewritten.get());
        }
      }
    }
  }

  /** Empty if the class is fine as it is, as one is that was rewritten before. */
  static Optional<byte[]> rewrite(byte[] bytes) {
    ClassModel model = FILES.parse(bytes);
    if (model.majorVersion() < ClassFile.JAVA_6_VERSION) {
      return Optional.of(FILES.transformClass(model, withStackMaps()));
    }
    return StaticCalls.isNeededIn(model)
        ? Optional.of(FILES.transformClass(model, new StaticCalls(model)))
        : Optional.empty();
  }

  /** The cache takes only classes with stack maps, which writing each method anew gives them. */
  private static ClassTransform withStackMaps() {
    ClassFileVersion version = ClassFileVersion.of(ClassFile.JAVA_7_VERSION, 0);
    ClassTransform raised =
        (type, element) -> type.with(element instanceof ClassFileVersion ? version : element);
    return ClassTransform.transformingMethodBodies(CodeTransform.ACCEPT_ALL).andThen(raised);
  }
}
