/** SARIF 2.1.0, built on sarif-java's model, in the form that GitHub, VS Code and IntelliJ read. */
@NullMarked
package dev.cqlvet.report.sarif;

import org.jspecify.annotations.NullMarked;
