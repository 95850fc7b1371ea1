package dev.cqlvet.cql.ast;

import java.util.List;
import java.util.Optional;

/** A statement that changes the schema. */
public sealed interface Definition extends Statement {
  /** The kinds of thing in a schema. */
  enum Kind {
    KEYSPACE,
    TABLE,
    TYPE,
    INDEX,
    VIEW,
    FUNCTION,
    AGGREGATE,
    TRIGGER
  }

  /** {@code CREATE KEYSPACE}. */
  record CreateKeyspace(Name name, boolean ifNotExists, List<Property> properties, Range range)
      implements Definition {}

  /** {@code ALTER KEYSPACE}. */
  record AlterKeyspace(Name name, boolean ifExists, List<Property> properties, Range range)
      implements Definition {}

  /**
   * {@code CREATE TABLE}. It lists every PRIMARY KEY that is written, though one alone is legal.
   */
  record CreateTable(
      QualifiedName name,
      boolean ifNotExists,
      List<ColumnDefinition> columns,
      List<PrimaryKey> keys,
      Options options,
      Range range)
      implements Definition {}

  /** {@code CREATE TABLE … LIKE}, of Cassandra 6.0. */
  record CopyTable(
      QualifiedName name, boolean ifNotExists, QualifiedName original, Options options, Range range)
      implements Definition {}

  /** A PRIMARY KEY, written after a column or by itself. */
  record PrimaryKey(List<Name> partition, List<Name> clustering, Range range) implements Node {}

  /** What follows WITH in the definition of a table or view. */
  record Options(List<Property> properties, List<Ordering> order, Optional<Range> compactStorage) {}

  /** {@code ALTER TABLE}. */
  record AlterTable(QualifiedName name, boolean ifExists, Alteration change, Range range)
      implements Definition {}

  /** {@code CREATE TYPE}. */
  record CreateType(
      QualifiedName name, boolean ifNotExists, List<ColumnDefinition> fields, Range range)
      implements Definition {}

  /** {@code ALTER TYPE}. */
  record AlterType(QualifiedName name, boolean ifExists, Alteration change, Range range)
      implements Definition {}

  /** {@code CREATE INDEX}; {@code implementation} is the class or alias after USING. */
  record CreateIndex(
      Optional<QualifiedName> name,
      boolean custom,
      boolean ifNotExists,
      QualifiedName table,
      List<IndexTarget> targets,
      Optional<Term.Literal> implementation,
      List<Property> properties,
      Range range)
      implements Definition {}

  /** A column to index, and which part of it. */
  record IndexTarget(Name column, Part part, Range range) implements Node {
    /** The function around the column's name; {@code PLAIN} for none. */
    public enum Part {
      PLAIN,
      VALUES,
      KEYS,
      ENTRIES,
      FULL
    }
  }

  /** {@code CREATE MATERIALIZED VIEW}. No selectors means {@code *}. */
  record CreateView(
      QualifiedName name,
      boolean ifNotExists,
      List<Selector> selectors,
      QualifiedName base,
      List<Relation> where,
      PrimaryKey key,
      Options options,
      Range range)
      implements Definition {}

  /** {@code ALTER MATERIALIZED VIEW}. */
  record AlterView(QualifiedName name, boolean ifExists, List<Property> properties, Range range)
      implements Definition {}

  /** {@code CREATE FUNCTION}. */
  record CreateFunction(
      QualifiedName name,
      boolean orReplace,
      boolean ifNotExists,
      List<ColumnDefinition> parameters,
      boolean calledOnNull,
      TypeName returns,
      Name language,
      String body,
      Range range)
      implements Definition {}

  /** {@code CREATE AGGREGATE}. */
  record CreateAggregate(
      QualifiedName name,
      boolean orReplace,
      boolean ifNotExists,
      List<TypeName> parameters,
      Name stateFunction,
      TypeName stateType,
      Optional<Name> finalFunction,
      Optional<Term> initial,
      Range range)
      implements Definition {}

  /** {@code CREATE TRIGGER}. */
  record CreateTrigger(
      Name name, boolean ifNotExists, QualifiedName table, String className, Range range)
      implements Definition {}

  /** {@code DROP TRIGGER}. */
  record DropTrigger(Name name, boolean ifExists, QualifiedName table, Range range)
      implements Definition {}

  /** Any other DROP. A function or an aggregate may come with the types of its parameters. */
  record Drop(
      Kind kind,
      QualifiedName name,
      boolean ifExists,
      Optional<List<TypeName>> signature,
      Range range)
      implements Definition {}
}
