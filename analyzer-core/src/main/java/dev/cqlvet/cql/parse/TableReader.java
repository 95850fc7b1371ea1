package dev.cqlvet.cql.parse;

import static dev.cqlvet.cql.parse.Tokens.range;

import dev.cqlvet.cql.ast.Alteration;
import dev.cqlvet.cql.ast.ColumnDefinition;
import dev.cqlvet.cql.ast.Definition;
import dev.cqlvet.cql.ast.Extension;
import dev.cqlvet.cql.ast.Name;
import dev.cqlvet.cql.ast.Property;
import dev.cqlvet.cql.ast.QualifiedName;
import dev.cqlvet.cql.ast.Range;
import dev.cqlvet.cql.ast.Statement;
import dev.cqlvet.cql.ast.TypeName;
import dev.cqlvet.cql.grammar.CqlParser;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads columns, keys, table options and changes to them. */
record TableReader(TermReader terms, DataReader data, PropertyReader properties, Notes notes) {
  Definition create(CqlParser.CreateTableContext rule) {
    List<ColumnDefinition> columns = new ArrayList<>();
    List<Definition.PrimaryKey> keys = new ArrayList<>();
    for (CqlParser.MemberContext member : rule.member()) {
      if (member.primaryKey() != null) {
        keys.add(primaryKey(member.primaryKey()));
        continue;
      }
      columns.add(column(member.columnDefinition()));
      if (member.PRIMARY() != null) {
        keys.add(
            new Definition.PrimaryKey(
                List.of(columns.getLast().name()),
                List.of(),
                range(member.PRIMARY().getSymbol()).through(range(member))));
      }
    }
    Definition.Options options = options(rule.tableOptions());
    if (rule.HOLE() != null) {
      List<Property> open =
          Stream.concat(
                  options.properties().stream(), Stream.of(PropertyReader.hole(rule.getStop())))
              .toList();
      options = new Definition.Options(open, options.order(), options.compactStorage());
    }
    return new Definition.CreateTable(
        Names.qualified(rule.qualifiedName()),
        rule.ifNotExists() != null,
        List.copyOf(columns),
        List.copyOf(keys),
        options,
        range(rule));
  }

  static ColumnDefinition typedName(CqlParser.TypedNameContext rule) {
    return new ColumnDefinition(
        Names.name(rule.name()),
        TypeReader.type(rule.type()),
        false,
        Optional.empty(),
        range(rule));
  }

  static Definition.PrimaryKey primaryKey(CqlParser.PrimaryKeyContext key) {
    return new Definition.PrimaryKey(
        Names.names(key.partition != null ? List.of(key.partition) : key.names().name()),
        Names.names(key.clustering),
        range(key));
  }

  Definition.Options options(CqlParser.@Nullable TableOptionsContext rule) {
    List<CqlParser.PropertyContext> plain = new ArrayList<>();
    List<Statement.Ordering> order = new ArrayList<>();
    Optional<Range> compact = Optional.empty();
    for (CqlParser.TableOptionContext option :
        rule == null ? List.<CqlParser.TableOptionContext>of() : rule.tableOption()) {
      if (option.property() != null) {
        plain.add(option.property());
      } else if (option.COMPACT() != null) {
        compact = Optional.of(range(option));
      } else {
        order.addAll(Names.each(option.ordering(), this::clusteringOrder));
      }
    }
    return new Definition.Options(properties.properties(plain), List.copyOf(order), compact);
  }

  Alteration alteration(CqlParser.AlterationContext rule) {
    return switch (rule) {
      case CqlParser.AddContext add ->
          new Alteration.Add(
              Names.each(add.columnDefinition(), this::column), add.ifNotExists() != null);
      case CqlParser.RemoveContext remove ->
          new Alteration.Remove(
              Names.names(remove.name() != null ? List.of(remove.name()) : remove.names().name()),
              remove.ifExists() != null);
      case CqlParser.RenameContext rename -> rename(rename);
      case CqlParser.RetypeContext retype ->
          new Alteration.Retype(Names.name(retype.name()), TypeReader.type(retype.type()));
      case CqlParser.RemaskContext remask
          when remask.constraints() != null || remask.CHECK() != null -> {
        notes.extension(Extension.CONSTRAINT, range(remask));
        yield new Alteration.Configure(List.of());
      }
      case CqlParser.RemaskContext remask ->
          new Alteration.Remask(
              Names.name(remask.name()),
              remask.ifExists() != null,
              Optional.ofNullable(remask.mask()).map(this::mask));
      case CqlParser.ConfigureContext configure ->
          new Alteration.Configure(
              configure.HOLE() != null
                  ? List.of(PropertyReader.hole(configure.getStart()))
                  : properties.properties(configure.properties()));
      default -> new Alteration.DropCompactStorage();
    };
  }

  Alteration typeAlteration(CqlParser.AlterationContext rule) {
    boolean oneField =
        rule instanceof CqlParser.AddContext add
            && add.getChild(add.getChildCount() - 1)
                instanceof CqlParser.ColumnDefinitionContext field
            && field.getChildCount() == 1;
    if (!oneField
        && !(rule instanceof CqlParser.RenameContext)
        && !(rule instanceof CqlParser.RetypeContext)) {
      throw new Fault(
          range(rule),
          "ALTER TYPE can only add one field or rename fields",
          "write `ADD field type` or `RENAME old TO new`; a field cannot be dropped");
    }
    return alteration(rule);
  }

  private static Alteration rename(CqlParser.RenameContext rule) {
    List<Name> names = Names.names(rule.name());
    return new Alteration.Rename(
        IntStream.range(0, names.size() / 2)
            .mapToObj(i -> new Alteration.Renaming(names.get(2 * i), names.get(2 * i + 1)))
            .toList(),
        rule.ifExists() != null);
  }

  private Statement.Ordering clusteringOrder(CqlParser.OrderingContext rule) {
    if (rule.ANN() != null || (rule.ASC() == null && rule.DESC() == null)) {
      throw new Fault(
          range(rule),
          "each column of CLUSTERING ORDER BY needs a direction",
          "write ASC or DESC after its name");
    }
    return data.ordering(rule);
  }

  private ColumnDefinition column(CqlParser.ColumnDefinitionContext rule) {
    if (rule.typedName() == null) {
      Name hole = Names.name(rule.getStart());
      return new ColumnDefinition(
          hole,
          new TypeName.Named(new QualifiedName(Optional.empty(), hole), hole.range()),
          false,
          Optional.empty(),
          hole.range());
    }
    if (rule.TTL() != null) {
      notes.extension(Extension.ROW_TTL, range(rule.TTL().getSymbol()));
    }
    if (rule.constraints() != null) {
      notes.extension(Extension.CONSTRAINT, range(rule.constraints()));
    }
    ColumnDefinition plain = typedName(rule.typedName());
    return new ColumnDefinition(
        plain.name(),
        plain.type(),
        rule.STATIC() != null,
        Optional.ofNullable(rule.mask()).map(this::mask),
        range(rule));
  }

  private ColumnDefinition.Mask mask(CqlParser.MaskContext mask) {
    QualifiedName function =
        mask.functionName() != null
            ? Names.function(mask.functionName())
            : new QualifiedName(Optional.empty(), new Name("mask_default", range(mask.getStop())));
    return new ColumnDefinition.Mask(function, terms.values(mask.expressions()), range(mask));
  }
}
