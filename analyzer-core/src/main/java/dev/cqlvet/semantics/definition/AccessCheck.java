package dev.cqlvet.semantics.definition;

import static dev.cqlvet.semantics.lookup.Refusal.invalid;

import dev.cqlvet.cql.ast.AccessControl;
import dev.cqlvet.cql.ast.Name;
import dev.cqlvet.cql.ast.Property;
import dev.cqlvet.semantics.lookup.Catalog;
import dev.cqlvet.semantics.lookup.Context;
import dev.cqlvet.semantics.typed.TypedStatement;
import java.util.List;
import java.util.Locale;

/**
 * Checks statements about roles and permissions, as far as that needs no list of the cluster's
 * roles.
 */
public record AccessCheck(Context context) {
  public TypedStatement check(AccessControl statement) {
    switch (statement) {
      case AccessControl.DefineRole role -> checkOptions(role.options());
      case AccessControl.Permissions permissions ->
          permissions.resource().ifPresent(resource -> check(permissions, resource));
      case AccessControl.ListRoles _, AccessControl.Other _ -> {}
    }
    return new TypedStatement.Other(statement);
  }

  private static void checkOptions(List<Property> options) {
    List<Property> passwords =
        options.stream().filter(option -> option.name().value().endsWith("password")).toList();
    if (passwords.size() > 1) {
      throw invalid(
          passwords.getLast().range(),
          "a role has only one password",
          "give it either plain or hashed");
    }
  }

  private void check(AccessControl.Permissions statement, AccessControl.Resource resource) {
    Catalog catalog = context.catalog();
    resource
        .name()
        .ifPresent(name -> {
          switch (resource.kind()) {
            case KEYSPACE, FUNCTIONS_IN_KEYSPACE -> catalog.requireKeyspace(name.name());
            case TABLE -> catalog.requireTable(name);
            default -> catalog.requireKeyspace(name);
          }
        });
    List<String> applicable = applicable(resource.kind());
    List<Name> given = statement.permissions();
    if (statement.action() != AccessControl.Permissions.Action.LIST
        && !given.isEmpty()
        && given.stream().noneMatch(permission -> applicable.contains(permission.value()))) {
      throw invalid(
          given.getFirst().range(),
          given.getFirst().value().toUpperCase(Locale.ROOT) + " does not apply to this resource",
          "choose from " + String.join(", ", applicable).toUpperCase(Locale.ROOT));
    }
  }

  private static List<String> applicable(AccessControl.Resource.Kind kind) {
    return switch (kind) {
      case ALL_KEYSPACES, KEYSPACE ->
          List.of(
              "create",
              "alter",
              "drop",
              "select",
              "modify",
              "authorize",
              "unmask",
              "select_masked");
      case TABLE ->
          List.of("alter", "drop", "select", "modify", "authorize", "unmask", "select_masked");
      case ALL_ROLES -> List.of("create", "alter", "drop", "authorize", "describe");
      case ROLE -> List.of("alter", "drop", "authorize", "describe");
      case ALL_FUNCTIONS, FUNCTIONS_IN_KEYSPACE ->
          List.of("create", "alter", "drop", "authorize", "execute");
      case FUNCTION -> List.of("alter", "drop", "authorize", "execute");
      case MBEANS -> List.of("select", "modify", "authorize", "describe", "execute");
    };
  }
}
