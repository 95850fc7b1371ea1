package dev.cqlvet.javasrc.library.spring.repository;

import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.library.mapping.Clause;
import dev.cqlvet.javasrc.library.mapping.Declared;
import dev.cqlvet.javasrc.library.mapping.Declared.Passed;
import dev.cqlvet.javasrc.library.mapping.MappedColumn;
import dev.cqlvet.javasrc.library.mapping.Mapping;
import dev.cqlvet.javasrc.library.spring.query.Criteria;
import dev.cqlvet.javasrc.library.spring.query.PropertyPaths;
import dev.cqlvet.javasrc.library.spring.query.Query;
import dev.cqlvet.javasrc.library.spring.query.Term;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads the query that a method's name spells: {@code findTop3ByRegionAndDayAfterOrderByDayDesc}.
 */
final class DerivedQuery {
  private static final Pattern SUBJECT =
      Pattern.compile(
          "(?:find|read|get|query|search|stream|count|exists|delete|remove)(\\p{Lu}.*?)??By");
  private static final String NEAREST = "%s ANN OF %s";
  private static final Pattern LIMIT = Pattern.compile("(?:Distinct)?(?:First|Top)(\\d*)");

  /**
   * What may follow a property, and the relations that it stands for. Longer endings come first.
   */
  private static final List<Operator> OPERATORS =
      List.of(
          new Operator("Between", "%s > %s", "%s < %s"),
          new Operator("LessThanEqual", "%s <= %s"),
          new Operator("LessThan Before", "%s < %s"),
          new Operator("GreaterThanEqual", "%s >= %s"),
          new Operator("GreaterThan After", "%s > %s"),
          new Operator("Like StartingWith StartsWith EndingWith EndsWith", "%s LIKE %s"),
          new Operator("Containing Contains", "%s CONTAINS %s"),
          new Operator("Near Within", NEAREST),
          new Operator("In", "%s IN %s"),
          new Operator("True", "%s = true"),
          new Operator("False", "%s = false"),
          new Operator("Equals ", "%s = %s"));

  private record Operator(List<String> endings, List<String> patterns) {
    Operator(String endings, String... patterns) {
      this(List.of(endings.split(" ", -1)), List.of(patterns));
    }
  }

  private final Invocation call;
  private final String name;
  private final Span at;
  private final Mapping mapping;
  private final List<Passed> values;
  private final List<Clause> relations = new ArrayList<>();
  private final List<Clause> order = new ArrayList<>();
  private int next;

  DerivedQuery(Declared method, Mapping mapping, List<Passed> values) {
    this.call = method.call();
    this.name = call.name();
    this.at = method.method().declaration().at();
    this.mapping = mapping;
    this.values = values;
  }

  /**
   * Empty if the name asks for something that is no column, or that Cassandra has no way to say.
   */
  Optional<Query> query() {
    Matcher subject = SUBJECT.matcher(name);
    if (!subject.lookingAt()) {
      return Optional.empty();
    }
    String[] halves =
        name.substring(subject.end())
            .replaceAll("(All)?Ignor(e|ing)Case", "")
            .split("OrderBy(?=\\p{Lu})", 2);
    for (String part :
        halves[0].isEmpty() ? new String[0] : halves[0].split("And(?=\\p{Lu})", -1)) {
      if (!addRelations(part)) {
        return Optional.empty();
      }
    }
    if (halves.length > 1 && !addOrder(halves[1])) {
      return Optional.empty();
    }
    Query query =
        Query.ALL
            .and(Criteria.of(relations))
            .ordered(order.stream().<Term>map(term -> _ -> List.of(term)).toList());
    return Optional.of(limited(query, Objects.toString(subject.group(1), "")));
  }

  private Query limited(Query query, String subject) {
    Matcher limit = LIMIT.matcher(subject);
    return limit.lookingAt()
        ? query.limited(Clause.of(limit.group(1).isEmpty() ? "1" : limit.group(1), at))
        : query;
  }

  private boolean addOrder(String ordering) {
    for (String part : ordering.split("(?<=Asc|Desc)(?=\\p{Lu})", -1)) {
      Optional<MappedColumn> column =
          PropertyPaths.find(mapping, part.replaceFirst("(Asc|Desc)$", ""));
      if (column.isEmpty()) {
        return false;
      }
      order.add(
          Clause.format(
              at, part.endsWith("Desc") ? "%s DESC" : "%s ASC", column.get().name().in(at)));
    }
    return true;
  }

  private boolean addRelations(String part) {
    for (Operator operator : OPERATORS) {
      for (String ending : operator.endings) {
        Optional<MappedColumn> column = before(part, "Is" + ending).or(() -> before(part, ending));
        if (column.isPresent()) {
          return addRelations(column.get(), operator);
        }
      }
    }
    return false;
  }

  private boolean addRelations(MappedColumn column, Operator operator) {
    if (next < values.size() && values.get(next).type().simpleName().equals("Range")) {
      // Which bounds it has, and whether it includes them, is known only at run time.
      relations.add(Clause.unknown(call, values.get(next++).parameter().at()));
      return true;
    }
    Clause subject = column.name().in(at);
    for (String pattern : operator.patterns) {
      if (!pattern.endsWith("%s")) {
        relations.add(Clause.format(at, pattern, subject));
      } else if (next < values.size()) {
        boolean isText = column.property().type().equals(JavaType.STRING);
        Clause marker = Clause.marker(values.get(next++).argument(), at);
        String spelled = isText ? pattern.replace("CONTAINS", "LIKE") : pattern;
        (pattern.equals(NEAREST) ? order : relations)
            .add(Clause.format(at, spelled, subject, marker));
      } else {
        return false;
      }
    }
    return true;
  }

  private Optional<MappedColumn> before(String part, String ending) {
    return part.endsWith(ending)
        ? PropertyPaths.find(mapping, part.substring(0, part.length() - ending.length()))
        : Optional.empty();
  }
}
