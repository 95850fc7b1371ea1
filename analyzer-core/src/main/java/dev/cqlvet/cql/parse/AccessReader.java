package dev.cqlvet.cql.parse;

import static dev.cqlvet.cql.parse.Tokens.range;

import dev.cqlvet.cql.ast.AccessControl;
import dev.cqlvet.cql.ast.AccessControl.Resource;
import dev.cqlvet.cql.ast.Extension;
import dev.cqlvet.cql.ast.Name;
import dev.cqlvet.cql.ast.Property;
import dev.cqlvet.cql.ast.QualifiedName;
import dev.cqlvet.cql.ast.Range;
import dev.cqlvet.cql.ast.Term;
import dev.cqlvet.cql.grammar.CqlParser;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Reads the statements about roles and permissions. */
record AccessReader(TermReader terms, Notes notes) {
  AccessControl read(CqlParser.AccessControlContext rule) {
    return switch (rule) {
      case CqlParser.DefineRoleContext role ->
          new AccessControl.DefineRole(
              defined(role.role(), role),
              PropertyReader.distinct(Names.each(role.roleOption(), this::option)),
              range(rule));
      case CqlParser.DefineUserContext user -> user(user);
      case CqlParser.PermitContext permit ->
          new AccessControl.Permissions(
              AccessControl.Permissions.Action.valueOf(
                  permit.getStart().getText().toUpperCase(Locale.ROOT)),
              Names.each(
                  permit.permissions().permission(),
                  permission -> Names.name(permission.getStart())),
              Optional.ofNullable(permit.resource()).map(AccessReader::resource),
              range(rule));
      case CqlParser.ManageRolesContext roles when roles.LIST() != null ->
          new AccessControl.ListRoles(range(rule));
      default -> new AccessControl.Other(range(rule));
    };
  }

  private AccessControl user(CqlParser.DefineUserContext rule) {
    if (rule.role().getStart().getType() == CqlParser.QUOTED) {
      throw new Fault(
          range(rule.role()),
          "a user's name cannot be in double quotes",
          "use single quotes, or ROLE in place of USER");
    }
    if (rule.GENERATED() != null) {
      notes.extension(Extension.GENERATED_PASSWORD, range(rule.GENERATED().getSymbol()));
    }
    List<Property> options =
        Optional.ofNullable(rule.STRING())
            .map(string -> TermReader.token(string.getSymbol()))
            .map(password ->
                new Property(
                    new Name(
                        rule.HASHED() != null ? "hashed password" : "password", password.range()),
                    password,
                    password.range()))
            .stream()
            .toList();
    return new AccessControl.DefineRole(defined(rule.role(), rule), options, range(rule));
  }

  private static Name defined(
      CqlParser.RoleContext role, CqlParser.AccessControlContext statement) {
    Name name = Names.name(role.getStart());
    boolean alters = statement.getStart().getType() == CqlParser.ALTER;
    if (alters && statement.getStop().equals(role.getStop()) && !name.hasHole()) {
      throw new Fault(
          range(statement), "this ALTER changes nothing", "add WITH and what is to change");
    }
    if (!alters && name.value().isEmpty()) {
      throw new Fault(name.range(), "a role's name cannot be empty", "give it a name");
    }
    return name;
  }

  private Property option(CqlParser.RoleOptionContext rule) {
    Range range = range(rule);
    String name =
        switch (rule.getStart().getType()) {
          case CqlParser.HASHED -> "hashed password";
          case CqlParser.ACCESS ->
              rule.CIDRS() != null ? "access from cidrs" : "access to datacenters";
          default -> rule.getStart().getText().toLowerCase(Locale.ROOT);
        };
    if (rule.GENERATED() != null) {
      notes.extension(Extension.GENERATED_PASSWORD, range);
    }
    Term value =
        rule.atom() == null ? new Term.SetLiteral(List.of(), range) : terms.atom(rule.atom());
    if (rule.atom() != null && !(value instanceof Term.Hole) && !suits(rule, value)) {
      throw new Fault(
          value.range(),
          "this is no value for " + name.toUpperCase(Locale.ROOT),
          "a password is a string, LOGIN and SUPERUSER are true or false, and the rest go in braces");
    }
    return new Property(new Name(name, range(rule.getStart())), value, range);
  }

  private static boolean suits(CqlParser.RoleOptionContext rule, Term value) {
    return switch (rule.getStart().getType()) {
      case CqlParser.LOGIN, CqlParser.SUPERUSER -> is(value, Term.Literal.Kind.BOOLEAN);
      case CqlParser.OPTIONS ->
          value instanceof Term.MapLiteral
              || (value instanceof Term.SetLiteral set && set.elements().isEmpty());
      case CqlParser.ACCESS ->
          value instanceof Term.SetLiteral set
              && !set.elements().isEmpty()
              && set.elements().stream().allMatch(element -> is(element, Term.Literal.Kind.STRING));
      default -> is(value, Term.Literal.Kind.STRING);
    };
  }

  private static boolean is(Term term, Term.Literal.Kind kind) {
    return term instanceof Term.Hole
        || (term instanceof Term.Literal literal && literal.kind() == kind);
  }

  private static Resource resource(CqlParser.ResourceContext rule) {
    Optional<QualifiedName> name =
        Optional.ofNullable(rule.qualifiedName())
            .map(Names::qualified)
            .or(() -> Optional.ofNullable(rule.functionName()).map(Names::function))
            .or(() ->
                Optional.ofNullable(rule.name())
                    .map(keyspace -> new QualifiedName(Optional.empty(), Names.name(keyspace))));
    return new Resource(
        kind(rule),
        name,
        rule.types() == null ? List.of() : TypeReader.types(rule.types()),
        range(rule));
  }

  private static Resource.Kind kind(CqlParser.ResourceContext rule) {
    if (rule.qualifiedName() != null) {
      return Resource.Kind.TABLE;
    }
    if (rule.FUNCTIONS() != null) {
      return rule.name() == null
          ? Resource.Kind.ALL_FUNCTIONS
          : Resource.Kind.FUNCTIONS_IN_KEYSPACE;
    }
    return switch (rule.getStart().getType()) {
      case CqlParser.ROLE -> Resource.Kind.ROLE;
      case CqlParser.FUNCTION -> Resource.Kind.FUNCTION;
      case CqlParser.MBEAN, CqlParser.MBEANS -> Resource.Kind.MBEANS;
      default ->
          rule.name() != null ? Resource.Kind.KEYSPACE : everything(rule.getStop().getType());
    };
  }

  private static Resource.Kind everything(int keyword) {
    return switch (keyword) {
      case CqlParser.KEYSPACES -> Resource.Kind.ALL_KEYSPACES;
      case CqlParser.ROLES -> Resource.Kind.ALL_ROLES;
      default -> Resource.Kind.MBEANS;
    };
  }
}
