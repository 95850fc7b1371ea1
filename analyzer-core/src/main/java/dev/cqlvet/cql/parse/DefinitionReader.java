package dev.cqlvet.cql.parse;

import static dev.cqlvet.cql.parse.Names.qualified;
import static dev.cqlvet.cql.parse.Tokens.range;

import dev.cqlvet.cql.ast.Definition;
import dev.cqlvet.cql.ast.Extension;
import dev.cqlvet.cql.ast.QualifiedName;
import dev.cqlvet.cql.ast.Range;
import dev.cqlvet.cql.ast.Statement;
import dev.cqlvet.cql.ast.Term;
import dev.cqlvet.cql.grammar.CqlParser;
import java.util.Optional;
import org.antlr.v4.runtime.Token;

/** Reads the statements that change the schema. */
final class DefinitionReader {
  private final TermReader terms;
  private final DataReader data;
  private final Notes notes;
  private final PropertyReader properties;
  private final TableReader tables;

  DefinitionReader(TermReader terms, DataReader data, Notes notes) {
    this.terms = terms;
    this.data = data;
    this.notes = notes;
    this.properties = new PropertyReader(terms);
    this.tables = new TableReader(terms, data, properties, notes);
  }

  static Statement describe(CqlParser.DescribeContext rule) {
    return new Statement.Describe(
        Optional.ofNullable(rule.kind).map(DefinitionReader::kind),
        Optional.ofNullable(rule.qualifiedName()).map(Names::qualified),
        range(rule));
  }

  Definition definition(CqlParser.DefinitionContext rule) {
    Range range = range(rule);
    boolean guarded =
        rule.getRuleContext(CqlParser.IfNotExistsContext.class, 0) != null
            || rule.getRuleContext(CqlParser.IfExistsContext.class, 0) != null;
    return switch (rule) {
      case CqlParser.CreateKeyspaceContext it ->
          new Definition.CreateKeyspace(
              Names.name(it.name()), guarded, properties.properties(it.properties()), range);
      case CqlParser.AlterKeyspaceContext it ->
          new Definition.AlterKeyspace(
              Names.name(it.name()), guarded, properties.properties(it.properties()), range);
      case CqlParser.CreateTableContext it -> tables.create(it);
      case CqlParser.CopyTableContext it -> copy(it);
      case CqlParser.AlterTableContext it ->
          new Definition.AlterTable(
              qualified(it.qualifiedName()), guarded, tables.alteration(it.alteration()), range);
      case CqlParser.CreateTypeContext it ->
          new Definition.CreateType(
              TypeReader.userType(it.qualifiedName()),
              guarded,
              Names.each(it.typedName(), TableReader::typedName),
              range);
      case CqlParser.AlterTypeContext it ->
          new Definition.AlterType(
              TypeReader.userType(it.qualifiedName()),
              guarded,
              tables.typeAlteration(it.alteration()),
              range);
      case CqlParser.CreateIndexContext it -> index(it);
      case CqlParser.CreateViewContext it ->
          new Definition.CreateView(
              qualified(it.qualifiedName(0)),
              guarded,
              data.selectors(it.selectors()),
              qualified(it.qualifiedName(1)),
              data.where(it.where()),
              TableReader.primaryKey(it.primaryKey()),
              tables.options(it.tableOptions()),
              range);
      case CqlParser.AlterViewContext it ->
          new Definition.AlterView(
              qualified(it.qualifiedName()),
              guarded,
              properties.properties(it.properties()),
              range);
      case CqlParser.CreateFunctionContext it ->
          new Definition.CreateFunction(
              Names.function(it.functionName()),
              it.REPLACE() != null,
              guarded,
              Names.each(it.typedName(), TableReader::typedName),
              it.CALLED() != null,
              TypeReader.type(it.type()),
              Names.name(it.name()),
              Names.unquote(it.STRING().getText()),
              range);
      case CqlParser.CreateAggregateContext it ->
          new Definition.CreateAggregate(
              Names.function(it.functionName()),
              it.REPLACE() != null,
              guarded,
              TypeReader.types(it.types()),
              Names.name(it.state),
              TypeReader.type(it.type()),
              Optional.ofNullable(it.last).map(Names::name),
              Optional.ofNullable(it.expression()).map(terms::value),
              range);
      case CqlParser.CreateTriggerContext it ->
          new Definition.CreateTrigger(
              Names.name(it.name()),
              guarded,
              qualified(it.qualifiedName()),
              Names.unquote(it.STRING().getText()),
              range);
      case CqlParser.DropTriggerContext it ->
          new Definition.DropTrigger(
              Names.name(it.name()), guarded, qualified(it.qualifiedName()), range);
      case CqlParser.DropRoutineContext it ->
          new Definition.Drop(
              it.FUNCTION() != null ? Definition.Kind.FUNCTION : Definition.Kind.AGGREGATE,
              Names.function(it.functionName()),
              guarded,
              Optional.ofNullable(it.types()).map(TypeReader::types),
              range);
      default -> drop((CqlParser.DropContext) rule);
    };
  }

  private Definition copy(CqlParser.CopyTableContext rule) {
    notes.extension(Extension.TABLE_LIKE, range(rule.LIKE().getSymbol()));
    return new Definition.CopyTable(
        qualified(rule.qualifiedName(0)),
        rule.ifNotExists() != null,
        qualified(rule.qualifiedName(1)),
        tables.options(rule.tableOptions()),
        range(rule));
  }

  private Definition index(CqlParser.CreateIndexContext rule) {
    if (rule.names() != null) {
      notes.extension(Extension.LOCAL_INDEX, range(rule.names()));
    }
    Optional<QualifiedName> name = Optional.ofNullable(rule.index).map(Names::qualified);
    if (name.flatMap(QualifiedName::keyspace).isPresent()) {
      throw new Fault(
          range(rule.index),
          "a new index's name takes no keyspace",
          "remove it: the index goes in the keyspace of its table");
    }
    return new Definition.CreateIndex(
        name,
        rule.CUSTOM() != null,
        rule.ifNotExists() != null,
        qualified(rule.table),
        Names.each(rule.indexTarget(), DefinitionReader::target),
        Optional.ofNullable(rule.STRING())
            .map(string -> (Term.Literal) TermReader.token(string.getSymbol())),
        properties.properties(rule.properties()),
        range(rule));
  }

  private static Definition.IndexTarget target(CqlParser.IndexTargetContext target) {
    Definition.IndexTarget.Part part =
        target.part == null
            ? Definition.IndexTarget.Part.PLAIN
            : Definition.IndexTarget.Part.valueOf(symbol(target.part));
    return new Definition.IndexTarget(Names.name(target.name()), part, range(target));
  }

  private static Definition drop(CqlParser.DropContext rule) {
    Definition.Kind kind = kind(rule.kind);
    QualifiedName name =
        kind == Definition.Kind.TYPE
            ? TypeReader.userType(rule.qualifiedName())
            : qualified(rule.qualifiedName());
    if (kind == Definition.Kind.KEYSPACE && name.keyspace().isPresent()) {
      throw new Fault(name.range(), "a keyspace's name has no dot", "name the keyspace alone");
    }
    return new Definition.Drop(kind, name, rule.ifExists() != null, Optional.empty(), range(rule));
  }

  private static Definition.Kind kind(Token keyword) {
    return Definition.Kind.valueOf(symbol(keyword));
  }

  private static String symbol(Token keyword) {
    return CqlParser.VOCABULARY.getSymbolicName(keyword.getType());
  }
}
