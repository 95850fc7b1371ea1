/** What a rule is, and how it reports. It uses the model, the demonstrations and the results. */
@NullMarked
package dev.cqlvet.analysis.rule;

import org.jspecify.annotations.NullMarked;
