package dev.cqlvet.executor.result;

import dev.cqlvet.executor.script.Directive;
import java.time.Duration;
import java.util.List;

/**
 * One statement of a script, run.
 *
 * @param line where the statement starts, counted from 1
 * @param cql its text, without the last semicolon
 * @param directives those that stand between it and the statement before
 * @param elapsed how far the script had advanced the clock when it ran
 * @param outcome what became of it
 */
public record Step(
    int line, String cql, List<Directive> directives, Duration elapsed, Outcome outcome) {}
