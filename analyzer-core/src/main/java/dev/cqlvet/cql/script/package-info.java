/** Splits a file into statements, shell commands and comments, without parsing them. */
@NullMarked
package dev.cqlvet.cql.script;

import org.jspecify.annotations.NullMarked;
