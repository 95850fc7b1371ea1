package dev.cqlvet.javasrc.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cqlvet.source.Problem;
import dev.cqlvet.source.SourceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutlineTest {
  private final List<Problem> problems = new ArrayList<>();

  private String outline(String source) {
    return show(
        Outline.of(new SourceFile("Main.java", source), Header.of(source), problems::add),
        OutlineTest::show);
  }

  private static <T> String show(List<T> parts, Function<T, String> each) {
    return parts.stream().map(each).collect(Collectors.joining(" "));
  }

  private static String show(Declaration.Type type) {
    Stream<String> members =
        Stream.of(
            show(type.supertypes(), it -> "^" + show(it)),
            show(type.fields(), OutlineTest::show),
            show(type.methods(), OutlineTest::show),
            show(type.nested(), OutlineTest::show));
    return type.name()
        + members.filter(it -> !it.isEmpty()).collect(Collectors.joining(" ", "{", "}"));
  }

  private static String show(Declaration.Method method) {
    return method.name() + "(" + show(method.parameters(), OutlineTest::show) + ")";
  }

  private static String show(Declaration.Variable variable) {
    Expr value = variable.initializer();
    return variable.name()
        + ":"
        + show(variable.type())
        + (value == null ? "" : "=" + value.getClass().getSimpleName());
  }

  private static String show(TypeName type) {
    return type.name()
        + (type.arguments().isEmpty() ? "" : "<" + show(type.arguments(), OutlineTest::show) + ">");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          class A { int a = 1, b, c[] = {2}; } => A{a:int=Literal b:int c:[]<int>=NewArray}
          class A { Map<K, ? extends V> m = new Three<K, V, int[]>(), n; } => A{m:Map<K V>=New n:Map<K V>}
          class A { boolean a = x < y, b = y > x; String s = "};" + '}'; } => A{a:boolean=Binary b:boolean=Binary s:String=Sum}
          class A { Runnable r = () -> { int a, b; }; static { } A() { } } => A{r:Runnable=Lambda <block>() <new>()}
          class A { <T extends B & C> a.@N D<T>.E m(A this, @N(")") final T... t) throws X, Y { } } => A{m(t:[]<T>)}
          sealed interface A<T> extends B<T>, C permits D { non-sealed class D implements A<E> { } } => A{^B<T> ^C D{^A<E>}}
          enum A { @N ONE(1, 2) { void m() { } }, TWO,; int n; } => A{ONE:A=New TWO:A=New n:int}
          record A(int record, String sealed) { A { } void record(int non) { } } => A{record:int sealed:String record(non:int)}
          @interface A { String[] names() default {"a", "b"}; int N = 1; }; => A{N:int=Literal names()}
          int n; void main() { } record B() { } => Main{n:int main() B{}}
          """)
  void readsEachFormOfDeclaration(String source, String expected) {
    assertThat(outline(source)).isEqualTo(expected);
    assertThat(problems).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          class A { int a b; int c; } => A{a:int c:int}
          class A { void m(int) { } void n() { } } => A{n()}
          class A { int a; void m() { => A{a:int}
          class A { } } class B { } => A{} B{}
          """)
  void damageIsReportedOnceAndHidesNoOtherMember(String source, String expected) {
    assertThat(outline(source)).isEqualTo(expected);
    assertThat(problems).extracting(Problem::message).containsExactly("not valid Java near line 1");
  }
}
