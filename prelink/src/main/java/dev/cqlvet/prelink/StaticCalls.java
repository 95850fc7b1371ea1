package dev.cqlvet.prelink;

import static java.lang.classfile.ClassFile.ACC_PUBLIC;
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
import java.lang.constant.DirectMethodHandleDesc;
import java.lang.constant.DirectMethodHandleDesc.Kind;
import java.lang.constant.MethodHandleDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.reflect.AccessFlag;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Replaces each dynamic call whose meaning is known with a static one, to a method that it adds.
 */
final class StaticCalls implements ClassTransform {
  private static final String ADDED = "prelinked$";

  private final ClassModel model;
  private final Function<Lambda, LambdaGroup> groups;
  private final Map<DirectMethodHandleDesc, Consumer<CodeBuilder>> added = new LinkedHashMap<>();

  /** By the call's index in the constant pool, since a method's code may be written twice. */
  private final Map<Integer, Optional<Consumer<CodeBuilder>>> replacements = new HashMap<>();

  StaticCalls(ClassModel model, Function<Lambda, LambdaGroup> groups) {
    this.model = model;
    this.groups = groups;
  }

  static boolean wereMadeIn(ClassModel model) {
    return model.methods().stream().anyMatch(m -> m.methodName().stringValue().startsWith(ADDED));
  }

  @Override
  public void accept(ClassBuilder type, ClassElement element) {
    if (element instanceof MethodModel method && hasDynamicCall(method)) {
      type.transformMethod(method, MethodTransform.transformingCode(this::replace));
    } else {
      type.with(element);
    }
  }

  /** An interface can have no method that only its package sees. Compilers see no synthetic one. */
  @Override
  public void atEnd(ClassBuilder type) {
    int flags = ACC_PUBLIC | ACC_STATIC | ACC_SYNTHETIC;
    added.forEach((method, body) ->
        type.withMethodBody(method.methodName(), method.invocationType(), flags, body));
  }

  private static boolean hasDynamicCall(MethodModel method) {
    return method.code().stream()
        .flatMap(code -> code.elementStream())
        .anyMatch(InvokeDynamicInstruction.class::isInstance);
  }

  private void replace(CodeBuilder code, CodeElement element) {
    if (element instanceof InvokeDynamicInstruction call) {
      replacements
          .computeIfAbsent(call.invokedynamic().index(), _ -> replacement(call))
          .ifPresentOrElse(replacement -> replacement.accept(code), () -> code.with(call));
    } else {
      code.with(element);
    }
  }

  private Optional<Consumer<CodeBuilder>> replacement(InvokeDynamicInstruction call) {
    return switch (call.bootstrapMethod().owner().displayName()) {
      case "SwitchBootstraps" -> TypeSwitch.body(call).map(body -> callTo(call, body));
      case "ObjectMethods" -> RecordMethods.body(call).map(body -> callTo(call, body));
      case "LambdaMetafactory" -> Lambda.of(call).map(this::instantiation);
      default -> Optional.empty();
    };
  }

  private Consumer<CodeBuilder> callTo(InvokeDynamicInstruction call, Consumer<CodeBuilder> body) {
    DirectMethodHandleDesc method = add(call.typeSymbol(), body);
    return code ->
        code.invokestatic(
            method.owner(), method.methodName(), call.typeSymbol(), method.isOwnerInterface());
  }

  private Consumer<CodeBuilder> instantiation(Lambda lambda) {
    LambdaGroup group = groups.apply(lambda);
    int number = group.add(lambda, add(lambda.bridgeType(), lambda::writeBridge));
    return code -> group.instantiate(code, number);
  }

  private DirectMethodHandleDesc add(MethodTypeDesc type, Consumer<CodeBuilder> body) {
    Kind kind = model.flags().has(AccessFlag.INTERFACE) ? Kind.INTERFACE_STATIC : Kind.STATIC;
    DirectMethodHandleDesc method =
        MethodHandleDesc.ofMethod(kind, model.thisClass().asSymbol(), ADDED + added.size(), type);
    added.put(method, body);
    return method;
  }
}
