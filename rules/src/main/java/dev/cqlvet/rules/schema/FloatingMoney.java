package dev.cqlvet.rules.schema;

import dev.cqlvet.analysis.flow.Names;
import dev.cqlvet.analysis.model.DefinedTable;
import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.rule.Findings;
import dev.cqlvet.analysis.rule.Rule;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.source.Span;
import java.util.List;
import java.util.Set;

/** A float or double column is named like money. */
public final class FloatingMoney extends Rule {
  private static final Set<String> MONEY =
      Set.of(
          "amount",
          "balance",
          "budget",
          "cent",
          "cost",
          "dollar",
          "eur",
          "euro",
          "fare",
          "fee",
          "gbp",
          "income",
          "money",
          "payment",
          "payout",
          "price",
          "profit",
          "refund",
          "revenue",
          "salary",
          "subtotal",
          "tax",
          "usd",
          "wage");
  private static final Set<String> TOTALLED = Set.of("basket", "cart", "invoice", "order", "sale");

  /** Words that may follow the noun without changing what the column holds. */
  private static final Set<String> QUALIFIERS =
      Set.of("avg", "due", "gross", "max", "min", "net", "paid", "sum", "total", "value");

  public FloatingMoney() {
    super("floating-money", Level.NOTE);
  }

  @Override
  public void check(Program program, Findings findings) {
    for (DefinedTable defined : program.definitions()) {
      for (Column column : defined.table().columns()) {
        Span declared = defined.columns().get(column.name());
        boolean isFloating =
            column.type() == NativeType.FLOAT || column.type() == NativeType.DOUBLE;
        if (isFloating && declared != null && isMoney(column.name())) {
          findings
              .report(
                  declared,
                  "`%s` of `%s` is named like money, but a %s cannot hold most decimal amounts exactly"
                      .formatted(column.name(), defined.table().name(), column.type()))
              .label("rounds in binary")
              .help("use `decimal`, or a `bigint` of the smallest unit");
        }
      }
    }
  }

  /**
   * The last noun decides: {@code unit_price} and {@code price_per_day} are money, {@code tax_rate}
   * is not.
   */
  private static boolean isMoney(String name) {
    List<String> words = Names.words(name).stream().takeWhile(word -> !word.equals("per")).toList();
    return words.reversed().stream()
        .filter(word -> !QUALIFIERS.contains(word))
        .findFirst()
        .map(noun -> noun.endsWith("s") ? noun.substring(0, noun.length() - 1) : noun)
        .filter(noun ->
            MONEY.contains(noun) || (TOTALLED.contains(noun) && words.getLast().equals("total")))
        .isPresent();
  }
}
