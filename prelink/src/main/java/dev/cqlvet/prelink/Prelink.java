package dev.cqlvet.prelink;

import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassFileVersion;
import java.lang.classfile.ClassHierarchyResolver;
import java.lang.classfile.ClassModel;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeTransform;
import java.lang.constant.ClassDesc;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Rewrites the class files of a directory in place. They must be on the class path. */
public final class Prelink {
  private static final String GROUP = "$Lambdas";

  private static final ClassFile FILES =
      ClassFile.of(
          ClassFile.ClassHierarchyResolverOption.of(
              ClassHierarchyResolver.ofResourceParsing(ClassLoader.getSystemClassLoader())
                  .cached()));

  private final Path directory;
  private final List<LambdaGroup> groups = new ArrayList<>();

  private Prelink(Path directory) {
    this.directory = directory;
  }

  public static void main(String[] arguments) throws IOException {
    try (Stream<Path> paths = Files.walk(Path.of(arguments[0]))) {
      for (Path directory : paths.filter(Files::isDirectory).toList()) {
        new Prelink(directory).rewritePackage();
      }
    }
  }

  private void rewritePackage() throws IOException {
    SortedMap<Path, ClassModel> classes = read("[!$]*.class");
    // The groups serve the whole package, so they stay for as long as any class relies on them.
    if (classes.values().stream().anyMatch(StaticCalls::wereMadeIn)) {
      return;
    }
    for (Path stale : read(GROUP + "*.class").keySet()) {
      Files.delete(stale);
    }
    for (ClassModel model : classes.values()) {
      write(model.thisClass().asSymbol(), FILES.transformClass(model, rewriting(model)));
    }
    for (LambdaGroup group : groups) {
      write(group.type(), FILES.build(group.type(), group::write));
    }
  }

  private ClassTransform rewriting(ClassModel model) {
    String packageName = model.thisClass().asSymbol().packageName();
    return model.majorVersion() < ClassFile.JAVA_6_VERSION
        ? withStackMaps()
        : new StaticCalls(model, lambda -> groupFor(lambda, packageName));
  }

  private LambdaGroup groupFor(Lambda lambda, String packageName) {
    if (groups.stream().noneMatch(group -> group.hasRoomFor(lambda))) {
      groups.add(new LambdaGroup(ClassDesc.of(packageName, GROUP + groups.size()), lambda.shape()));
    }
    return groups.stream().filter(group -> group.hasRoomFor(lambda)).findFirst().orElseThrow();
  }

  /** The cache takes only classes with stack maps, which writing each method anew gives them. */
  private static ClassTransform withStackMaps() {
    ClassFileVersion version = ClassFileVersion.of(ClassFile.JAVA_7_VERSION, 0);
    ClassTransform raised =
        (type, element) -> type.with(element instanceof ClassFileVersion ? version : element);
    return ClassTransform.transformingMethodBodies(CodeTransform.ACCEPT_ALL).andThen(raised);
  }

  /** In order of name, so that every build gives the same bytes. */
  private SortedMap<Path, ClassModel> read(String glob) throws IOException {
    SortedMap<Path, ClassModel> classes = new TreeMap<>();
    try (DirectoryStream<Path> files = Files.newDirectoryStream(directory, glob)) {
      for (Path file : files) {
        classes.put(file, FILES.parse(file));
      }
    }
    return classes;
  }

  private void write(ClassDesc type, byte[] bytes) throws IOException {
    Files.write(directory.resolve(type.displayName() + ".class"), bytes);
  }
}
