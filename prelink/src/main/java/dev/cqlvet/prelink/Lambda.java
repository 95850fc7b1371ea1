package dev.cqlvet.prelink;

import static dev.cqlvet.prelink.Conversions.convert;
import static java.lang.constant.ConstantDescs.CD_Object;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDesc;
import java.lang.constant.DirectMethodHandleDesc;
import java.lang.constant.DirectMethodHandleDesc.Kind;
import java.lang.constant.MethodTypeDesc;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * What {@link java.lang.invoke.LambdaMetafactory#metafactory} links.
 *
 * @param shape what it implements
 * @param captures the types of the values that it keeps
 * @param declared the type of the interface's method, with the type arguments filled in
 * @param target the lambda's body, or the method that is referred to
 */
record Lambda(
    Shape shape, List<ClassDesc> captures, MethodTypeDesc declared, DirectMethodHandleDesc target) {

  /** A functional interface, and its erased method. */
  record Shape(ClassDesc type, String name, MethodTypeDesc method) {}

  static Optional<Lambda> of(InvokeDynamicInstruction call) {
    List<ConstantDesc> arguments = call.bootstrapArgs();
    if (!call.bootstrapMethod().methodName().equals("metafactory")) {
      return Optional.empty();
    }
    return Optional.of(
        new Lambda(
            new Shape(
                call.typeSymbol().returnType(),
                call.name().stringValue(),
                (MethodTypeDesc) arguments.get(0)),
            call.typeSymbol().parameterList(),
            (MethodTypeDesc) arguments.get(2),
            (DirectMethodHandleDesc) arguments.get(1)));
  }

  /** The bridge takes the captured values as objects, and then the interface's arguments. */
  MethodTypeDesc bridgeType() {
    ClassDesc[] objects = Collections.nCopies(captures.size(), CD_Object).toArray(ClassDesc[]::new);
    return shape.method().insertParameterTypes(0, objects);
  }

  /** The bridge stands in the lambda's own class, since the target may be private. */
  void writeBridge(CodeBuilder code) {
    MethodTypeDesc erased = bridgeType();
    MethodTypeDesc given = declared.insertParameterTypes(0, captures.toArray(ClassDesc[]::new));
    MethodTypeDesc wanted = target.invocationType();
    if (target.kind() == Kind.CONSTRUCTOR) {
      code.new_(target.owner()).dup();
    }
    for (int i = 0; i < erased.parameterCount(); i++) {
      code.loadLocal(TypeKind.from(erased.parameterType(i)), code.parameterSlot(i));
      convert(code, erased.parameterType(i), given.parameterType(i));
      // Of two classes, the given one is a subclass of the wanted one.
      if (given.parameterType(i).isPrimitive() || wanted.parameterType(i).isPrimitive()) {
        convert(code, given.parameterType(i), wanted.parameterType(i));
      }
    }
    code.invoke(
        opcode(),
        target.owner(),
        target.methodName(),
        MethodTypeDesc.ofDescriptor(target.lookupDescriptor()),
        target.isOwnerInterface());
    convert(code, wanted.returnType(), erased.returnType());
    code.return_(TypeKind.from(erased.returnType()));
  }

  private Opcode opcode() {
    return switch (target.kind()) {
      case STATIC, INTERFACE_STATIC -> Opcode.INVOKESTATIC;
      case VIRTUAL -> Opcode.INVOKEVIRTUAL;
      case INTERFACE_VIRTUAL -> Opcode.INVOKEINTERFACE;
      case CONSTRUCTOR, SPECIAL, INTERFACE_SPECIAL -> Opcode.INVOKESPECIAL;
      case GETTER, SETTER, STATIC_GETTER, STATIC_SETTER ->
          throw new IllegalArgumentException("no lambda stands for a field: " + target);
    };
  }
}
