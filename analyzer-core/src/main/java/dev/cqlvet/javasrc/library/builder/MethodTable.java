package dev.cqlvet.javasrc.library.builder;

import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.library.builder.chain.Chain;
import dev.cqlvet.javasrc.library.builder.chain.Fragment;
import dev.cqlvet.javasrc.library.builder.chain.Layout;
import dev.cqlvet.javasrc.library.builder.chain.Slot;
import dev.cqlvet.javasrc.library.builder.chain.Step;
import dev.cqlvet.javasrc.library.builder.chain.Trait;
import dev.cqlvet.javasrc.library.builder.template.Template;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Declares the methods of some builder types, one in each line. Names are parted by spaces. Lines
 * for one name are overloads, and the first that fits a call answers it.
 */
final class MethodTable {
  /** Takes lines that serve both a chain and a factory of fragments. */
  interface Phrases {
    Phrases on(String names, String pattern, Trait... traits);
  }

  /** What a chain starts as. */
  record Start(JavaType type, Layout layout, boolean isMutable) {
    Chain chain(Invocation call) {
      return new Chain(type, layout, call.at(), call.machine().events().calls());
    }
  }

  private record Overloads(List<Library.Handler> handlers) implements Library.Handler {
    @Override
    public @Nullable Value handle(Invocation call) {
      Value value = null;
      for (int i = 0; value == null && i < handlers.size(); i++) {
        value = handlers.get(i).handle(call);
      }
      return value;
    }
  }

  private final Library.Family family;
  private final Map<String, Overloads> methods = new HashMap<>();
  private JavaType type = JavaType.UNKNOWN;

  MethodTable(Library library) {
    family = library.family();
  }

  /** Adds types of one package. The first of all is the type of the values that it makes. */
  MethodTable in(String packageName, String simpleNames) {
    type = type.orElse(JavaType.of(packageName + "." + simpleNames.split(" ", 2)[0]));
    family.in(packageName, simpleNames);
    return this;
  }

  JavaType type() {
    return type;
  }

  MethodTable extending(MethodTable parent) {
    family.extending(parent.family);
    return this;
  }

  MethodTable otherwise(Library.Handler handler) {
    family.otherwise(handler);
    return this;
  }

  MethodTable on(String names, Library.Handler handler) {
    for (String name : names.split(" ", -1)) {
      if (!methods.containsKey(name)) {
        Overloads overloads = new Overloads(new ArrayList<>(1));
        methods.put(name, overloads);
        family.on(name, overloads);
      }
      Objects.requireNonNull(methods.get(name)).handlers.add(handler);
    }
    return this;
  }

  Start immutable(Layout layout) {
    return new Start(type, layout, false);
  }

  Start mutable(Layout layout) {
    return new Start(type, layout, true);
  }

  /** A static method that starts a chain. */
  MethodTable start(String names, Start start, Line row) {
    return on(
        names,
        call -> {
          Chain chain = row.apply(start.chain(call), call);
          return chain != null && start.isMutable ? call.allocate(chain) : chain;
        });
  }

  MethodTable start(String names, Start start, Slot slot, String pattern) {
    return start(names, start, Line.adding(slot, pattern));
  }

  /** The start of a statement about a named thing of the schema. */
  MethodTable start(String names, Start start, String head, String name) {
    return start(names, start, Line.adding(Slot.NAME, name).and(Slot.HEAD, head));
  }

  /** A method that changes a mutable chain, and gives a changed copy of any other. */
  MethodTable on(String names, Line row) {
    return on(names, row::update);
  }

  /** A method that gives a new mutable chain, and leaves its receiver alone. */
  MethodTable copy(String names, Line row) {
    return on(names, row::copy);
  }

  /** A method that adds a clause. */
  MethodTable add(String names, Slot slot, String pattern, Trait... traits) {
    return on(names, Line.adding(slot, pattern, traits));
  }

  /** A method whose clause replaces any with the same first word. */
  MethodTable put(String names, Slot slot, String pattern) {
    return on(names, Line.putting(slot, pattern));
  }

  /** A method that adds a clause for each value that it is given. */
  MethodTable each(String names, Slot slot, String pattern) {
    return on(names, Line.adding(slot, pattern).taking(Line.Arguments.EACH));
  }

  /** A method that sets an option in a WITH clause, or an entry in an option's map. */
  MethodTable option(String names, String pattern) {
    return put(names, Slot.OPTIONS, pattern);
  }

  /** Methods that each add a clause to one slot. */
  Phrases clauses(Slot slot, Step.Effect effect) {
    return phrases(template ->
        new Line(Line.Arguments.ALL, effect, List.of(new Line.Part(slot, template)))::update);
  }

  /** Static methods that each make a fragment of a type. */
  Phrases fragments(JavaType made) {
    return phrases(template ->
        call -> {
          Fragment fragment = template.fill(call);
          return fragment == null ? null : fragment.as(made);
        });
  }

  /** Methods of a fragment that each give a longer one. */
  Phrases suffixes() {
    return phrases(template -> template::fillAfterReceiver);
  }

  private Phrases phrases(Function<Template, Library.Handler> meaning) {
    return new Phrases() {
      @Override
      public Phrases on(String names, String pattern, Trait... traits) {
        MethodTable.this.on(names, meaning.apply(new Template(pattern, traits)));
        return this;
      }
    };
  }
}
