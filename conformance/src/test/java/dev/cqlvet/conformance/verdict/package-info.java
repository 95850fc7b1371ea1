/** Holds the validator's verdicts against the server's. */
package dev.cqlvet.conformance.verdict;
