package dev.cqlvet.javasrc.library.driver;

import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.fact.Setting;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.value.Sendable;

/** The setters that every statement has. */
record OptionMethods(Driver driver) {
  /** Declares them, and gives the family for the kinds of statement to extend. */
  Library.Family declare(Library library) {
    return library
        .family()
        .in(driver.packageName(), "Statement BatchableStatement RegularStatement StatementBuilder")
        .on("setIdempotent setIdempotence", call -> set(call, Setting.Option.IDEMPOTENT))
        .on("setConsistencyLevel", call -> set(call, Setting.Option.CONSISTENCY))
        .on("setQueryTimestamp setDefaultTimestamp", call -> set(call, Setting.Option.TIMESTAMP))
        .on("setTimestamp", call -> set(call, Setting.Option.TIMESTAMP))
        .on("setPageSize setFetchSize", call -> set(call, Setting.Option.PAGE_SIZE))
        .on("setPagingState setPagingStateUnsafe", call -> set(call, Setting.Option.PAGING_STATE))
        .on("setExecutionProfileName", call -> set(call, Setting.Option.PROFILE))
        .on("setExecutionProfile", this::setProfile)
        .on("setSerialConsistencyLevel setTimeout setReadTimeoutMillis setTracing", this::keep)
        .on("setKeyspace setRoutingKeyspace setRoutingKey setRoutingToken setNode", this::keep)
        .on("setCustomPayload setOutgoingPayload addCustomPayload setNowInSeconds", this::keep)
        .on("setRetryPolicy setHost enableTracing disableTracing", this::keep)
        .on("getQuery getQueryString", call -> driver.receiver(call).text())
        .on("build", this::build);
  }

  private Value set(Invocation call, Setting.Option option) {
    return set(call, option, call.frozen(0));
  }

  private Value set(Invocation call, Setting.Option option, Value value) {
    return driver.change(call, driver.receiver(call).with(new Setting(option, value, call.own())));
  }

  /** A profile that is looked up by name counts as that name. */
  private Value setProfile(Invocation call) {
    Value profile = call.frozen(0);
    return set(
        call,
        Setting.Option.PROFILE,
        profile instanceof Value.Computed found && found.operator().equals("getProfile")
            ? found.operands().getLast()
            : profile);
  }

  private Value keep(Invocation call) {
    return driver.change(call, driver.receiver(call));
  }

  private Value build(Invocation call) {
    String built = call.self().type().simpleName().replace("Builder", "");
    return new Sendable(driver.type(built), driver.receiver(call));
  }
}
