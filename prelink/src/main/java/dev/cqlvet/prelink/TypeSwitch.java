package dev.cqlvet.prelink;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDesc;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * What {@link java.lang.runtime.SwitchBootstraps#typeSwitch} links, for labels that are all types.
 */
final class TypeSwitch {
  private static final int VALUE = 0;

  /** The first label to try: after a guard fails, the switch starts again from the next. */
  private static final int RESTART = 1;

  private TypeSwitch() {}

  static Optional<Consumer<CodeBuilder>> body(InvokeDynamicInstruction call) {
    List<ConstantDesc> labels = call.bootstrapArgs();
    return call.name().equalsString("typeSwitch")
            && labels.stream().allMatch(ClassDesc.class::isInstance)
        ? Optional.of(code -> write(code, labels))
        : Optional.empty();
  }

  private static void write(CodeBuilder code, List<ConstantDesc> labels) {
    Label present = code.newLabel();
    code.aload(VALUE).ifnonnull(present).iconst_m1().ireturn().labelBinding(present);
    for (int index = 0; index < labels.size(); index++) {
      Label next = code.newLabel();
      code.aload(VALUE).instanceOf((ClassDesc) labels.get(index)).ifeq(next);
      code.iload(RESTART).loadConstant(index).if_icmpgt(next);
      code.loadConstant(index).ireturn().labelBinding(next);
    }
    code.loadConstant(labels.size()).ireturn();
  }
}
