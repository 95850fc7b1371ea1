package dev.cqlvet.report.text;

/**
 * What the reader of a summary has to type, to follow its advice.
 *
 * @param level what precedes the least level that is shown
 * @param schema what names a schema
 * @param baseline what writes the baseline
 * @param fix what applies the fixes
 */
public record FrontEnd(String level, String schema, String baseline, String fix) {
  public static final FrontEnd COMMAND_LINE =
      new FrontEnd("--level ", "--schema", "cqlvet baseline", "--fix");
}
