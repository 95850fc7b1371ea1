package dev.cqlvet.javasrc;

import dev.cqlvet.javasrc.fact.Binding;
import dev.cqlvet.javasrc.fact.Choice;
import dev.cqlvet.javasrc.fact.Context;
import dev.cqlvet.javasrc.fact.Event;
import dev.cqlvet.javasrc.fact.Items;
import dev.cqlvet.javasrc.fact.Setting;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Trace;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.fact.When;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Spells the reader's facts out, one line for each event. */
public final class Transcript {
  private final Map<Integer, Integer> executions = new HashMap<>();

  private Transcript() {}

  public static List<String> of(Trace trace) {
    Transcript transcript = new Transcript();
    return trace.events().stream().flatMap(transcript::lines).distinct().toList();
  }

  private Stream<String> lines(Event event) {
    return switch (event) {
      case Event.Execution run ->
          Stream.of(
              "run"
                  + number(run.id())
                  + (run.mode() == Event.Execution.Mode.SYNC ? "" : " " + lower(run.mode()))
                  + ": "
                  + show(run.statement())
                  + show(run.context()));
      case Event.Preparation prepared -> Stream.of("prepare: " + show(prepared.statement()));
      case Event.ResultUse use -> Stream.of(lower(use.use()) + ": " + show(use.result()));
      case Event.RowRead read ->
          Stream.of("read: " + show(read.column()) + " as " + read.column().type());
      case Event.Discard discard -> Stream.of("discard: " + discard.method());
      case Event.Declaration _, Event.Return _ -> Stream.empty();
    };
  }

  /** The first execution of a trace needs no number. */
  private String number(int id) {
    int number = executions.computeIfAbsent(id, _ -> executions.size() + 1);
    return number == 1 ? "" : String.valueOf(number);
  }

  private String show(Statement statement) {
    StringBuilder line = new StringBuilder();
    if (statement.form().isBatch()) {
      line.append(lower(statement.form()))
          .append(
              list(" {", statement.members(), it -> show(it.statement()) + show(it.when()), "}"));
    } else {
      line.append(show(statement.text()).strip().replaceAll("\\s*\n\\s*", " "));
    }
    return line.append(list(" [", statement.bindings(), this::show, "]"))
        .append(list(" with ", statement.settings(), this::show, ""))
        .append(list(" unsure of ", List.copyOf(statement.gaps()), Transcript::lower, ""))
        .toString();
  }

  private String show(Binding binding) {
    return show(binding.marker())
        + "="
        + show(binding.value())
        + ":"
        + binding.type()
        + show(binding.when());
  }

  private String show(Setting setting) {
    return lower(setting.option()) + "=" + show(setting.value()) + show(setting.when());
  }

  private String show(Context context) {
    return show(new When(context.guards(), context.loops()))
        + (context.retries().isEmpty() ? "" : " retried");
  }

  private String show(When when) {
    return (when.loops().isEmpty() ? "" : " looping")
        + list(" if ", when.guards(), it -> (it.holds() ? "" : "!") + show(it.condition()), "");
  }

  private String show(Text text) {
    return text.segments().stream()
        .map(segment ->
            switch (segment) {
              case Text.Known known -> known.piece().text();
              case Text.Hole hole -> "${" + show(hole.value()) + "}";
            })
        .collect(Collectors.joining());
  }

  private String show(Value value) {
    return switch (value) {
      case Text text -> "'" + show(text) + "'";
      case Items items -> "[" + list("", items.items(), it -> show(it.value()), "") + "]";
      case Choice choice ->
          "(" + String.join("|", choice.parts().stream().map(this::show).toList()) + ")";
      case Value.Unknown _ -> "?";
      case Value.Null _ -> "null";
      case Value.Constant constant -> constant.value().toString();
      case Value.Named named -> named.name();
      case Value.Parameter parameter -> parameter.name();
      case Value.Element element -> "each(" + show(element.source()) + ")";
      case Value.Property property -> show(property.owner()) + "." + property.name();
      case Value.Result result -> lower(result.aspect()) + number(result.execution());
      case Value.Column column -> show(column.row()) + "[" + show(column.column()) + "]";
      case Value.Clock _ -> "now";
      case Value.Time time -> lower(time.unit()) + "(" + show(time.amount()) + ")";
      case Value.Computed made -> made.operator() + list("(", made.operands(), this::show, ")");
      case Value.Instance _, Value.Opaque _ -> value.type().simpleName();
    };
  }

  private static <T> String list(String open, List<T> all, Function<T, String> each, String close) {
    return all.isEmpty()
        ? ""
        : all.stream().map(each).collect(Collectors.joining(", ", open, close));
  }

  private static String lower(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }
}
