/**
 * The entry point and the steps of a scan: extract, assemble the schema, type the statements, run
 * the rules, demonstrate. It may use every package but {@code report}.
 */
@NullMarked
package dev.cqlvet.analysis;

import org.jspecify.annotations.NullMarked;
