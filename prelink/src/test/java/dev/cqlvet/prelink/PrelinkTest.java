package dev.cqlvet.prelink;

import static java.lang.constant.ConstantDescs.CD_int;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PrelinkTest {
  @Test
  void rewrittenCodeAnswersAsTheJdkDoes() throws Exception {
    Class<?> rewritten = new RewritingLoader().loadClass(Samples.class.getName());
    assertThat(rewritten).isNotEqualTo(Samples.class);
    Supplier<?> samples = (Supplier<?>) rewritten.getConstructor().newInstance();
    assertThat(samples.get()).isEqualTo(new Samples().get());
  }

  @ParameterizedTest
  @ValueSource(classes = {Samples.Kinds.class, Samples.Wide.class, Samples.Empty.class})
  void oneRewriteLeavesNothingToDo(Class<?> type) throws IOException {
    byte[] rewritten = Prelink.rewrite(bytesOf(type.getName())).orElseThrow();
    assertThat(Prelink.rewrite(rewritten)).isEmpty();
  }

  @Test
  void oldClassGetsStackMaps() {
    byte[] old =
        ClassFile.of()
            .build(
                ClassDesc.of("Old"),
                type ->
                    type.withVersion(ClassFile.JAVA_5_VERSION, 0)
                        .withMethodBody(
                            "sign",
                            MethodTypeDesc.of(CD_int, CD_int),
                            ClassFile.ACC_STATIC,
                            code ->
                                code.iload(0)
                                    .ifThenElse(CodeBuilder::iconst_1, CodeBuilder::iconst_0)
                                    .ireturn()));
    byte[] rewritten = Prelink.rewrite(old).orElseThrow();
    assertThat(ClassFile.of().parse(rewritten).majorVersion()).isEqualTo(ClassFile.JAVA_7_VERSION);
    assertThat(ClassFile.of().verify(rewritten)).isEmpty();
  }

  private static byte[] bytesOf(String name) throws IOException {
    try (InputStream in =
        ClassLoader.getSystemResourceAsStream(name.replace('.', '/') + ".class")) {
      return in.readAllBytes();
    }
  }

  private static final class RewritingLoader extends ClassLoader {
    RewritingLoader() {
      super(getPlatformClassLoader());
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      try {
        byte[] original = bytesOf(name);
        byte[] bytes = Prelink.rewrite(original).orElse(original);
        return defineClass(name, bytes, 0, bytes.length);
      } catch (IOException e) {
        throw new ClassNotFoundException(name, e);
      }
    }
  }
}
