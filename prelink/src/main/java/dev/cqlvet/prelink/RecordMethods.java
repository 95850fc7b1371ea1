package dev.cqlvet.prelink;

import static dev.cqlvet.prelink.Conversions.boxOf;
import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_boolean;
import static java.lang.constant.ConstantDescs.CD_int;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDesc;
import java.lang.constant.DirectMethodHandleDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;

/** What {@link java.lang.runtime.ObjectMethods} links for a record's equality and hash code. */
record RecordMethods(ClassDesc type, List<DirectMethodHandleDesc> fields) {
  private static final int THIS = 0;
  private static final int OTHER = 1;
  private static final ClassDesc OBJECTS = ClassDesc.of(Objects.class.getName());

  static Optional<Consumer<CodeBuilder>> body(InvokeDynamicInstruction call) {
    // The arguments are the record, its components' names, and a getter for each.
    List<ConstantDesc> arguments = call.bootstrapArgs();
    RecordMethods methods =
        new RecordMethods(
            (ClassDesc) arguments.getFirst(),
            arguments.stream().skip(2).map(DirectMethodHandleDesc.class::cast).toList());
    return switch (call.name().stringValue()) {
      case "equals" -> Optional.of(methods::writeEquals);
      case "hashCode" -> Optional.of(methods::writeHashCode);
      default -> Optional.empty();
    };
  }

  private void writeEquals(CodeBuilder code) {
    Label equal = code.newLabel();
    Label different = code.newLabel();
    code.aload(THIS).aload(OTHER).if_acmpeq(equal);
    code.aload(OTHER).instanceOf(type).ifeq(different);
    code.aload(OTHER).checkcast(type).astore(OTHER);
    for (DirectMethodHandleDesc field : fields) {
      ClassDesc value = load(code, THIS, field);
      load(code, OTHER, field);
      if (value.isPrimitive()) {
        code.invokestatic(boxOf(value), "compare", MethodTypeDesc.of(CD_int, value, value));
        code.ifne(different);
      } else {
        code.invokestatic(OBJECTS, "equals", MethodTypeDesc.of(CD_boolean, CD_Object, CD_Object));
        code.ifeq(different);
      }
    }
    code.labelBinding(equal).iconst_1().ireturn();
    code.labelBinding(different).iconst_0().ireturn();
  }

  private void writeHashCode(CodeBuilder code) {
    code.iconst_0();
    for (DirectMethodHandleDesc field : fields) {
      code.loadConstant(31).imul();
      ClassDesc value = load(code, THIS, field);
      if (value.isPrimitive()) {
        code.invokestatic(boxOf(value), "hashCode", MethodTypeDesc.of(CD_int, value));
      } else {
        code.invokestatic(OBJECTS, "hashCode", MethodTypeDesc.of(CD_int, CD_Object));
      }
      code.iadd();
    }
    code.ireturn();
  }

  private ClassDesc load(CodeBuilder code, int slot, DirectMethodHandleDesc field) {
    ClassDesc value = field.invocationType().returnType();
    code.aload(slot).getfield(type, field.methodName(), value);
    return value;
  }
}
