package dev.cqlvet.prelink;

import static java.lang.classfile.ClassFile.ACC_PRIVATE;
import static java.lang.classfile.ClassFile.ACC_STATIC;
import static java.lang.classfile.ClassFile.ACC_SYNTHETIC;

import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassElement;
import java.lang.classfile.ClassModel;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeElement;
import java.lang.classfile.MethodModel;
import java.lang.classfile.MethodTransform;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.constant.MethodTypeDesc;
import java.lang.reflect.AccessFlag;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Replaces each dynamic call whose meaning is known with a call to a new method of the class. */
final class StaticCalls implements ClassTransform {
  private record Added(String name, MethodTypeDesc type, Consumer<CodeBuilder> body) {}

  private final ClassModel model;
  private final List<Added> added = new ArrayList<>();

  StaticCalls(ClassModel model) {
    this.model = model;
  }

  static boolean isNeededIn(ClassModel model) {
    return model.methods().stream().anyMatch(StaticCalls::isNeededIn);
  }

  private static boolean isNeededIn(MethodModel method) {
    return method.code().stream()
        .flatMap(code -> code.elementStream())
        .anyMatch(
            element -> element instanceof InvokeDynamicInstruction call && body(call).isPresent());
  }

  @Override
  public void accept(ClassBuilder type, ClassElement element) {
    if (element instanceof MethodModel method && isNeededIn(method)) {
      type.transformMethod(method, MethodTransform.transformingCode(this::replace));
    } else {
      type.with(element);
    }
  }

  @Override
  public void atEnd(ClassBuilder type) {
    for (Added method : added) {
      type.withMethodBody(
          method.name(), method.type(), ACC_PRIVATE | ACC_STATIC | ACC_SYNTHETIC, method.body());
    }
  }

  private void replace(CodeBuilder code, CodeElement element) {
    if (element instanceof InvokeDynamicInstruction call && body(call).isPresent()) {
      String name = call.name().stringValue() + "$" + added.size();
      added.add(new Added(name, call.typeSymbol(), body(call).orElseThrow()));
      code.invokestatic(
          model.thisClass().asSymbol(),
          name,
          call.typeSymbol(),
          model.flags().has(AccessFlag.INTERFACE));
    } else {
      code.with(element);
    }
  }

  private static Optional<Consumer<CodeBuilder>> body(InvokeDynamicInstruction call) {
    return switch (call.bootstrapMethod().owner().descriptorString()) {
      case "Ljava/lang/runtime/SwitchBootstraps;" -> TypeSwitch.body(call);
      case "Ljava/lang/runtime/ObjectMethods;" -> RecordMethods.body(call);
      default -> Optional.empty();
    };
  }
}
