package dev.cqlvet.prelink;

import static java.lang.constant.ConstantDescs.CD_Boolean;
import static java.lang.constant.ConstantDescs.CD_Character;
import static java.lang.constant.ConstantDescs.CD_Number;
import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_boolean;
import static java.lang.constant.ConstantDescs.CD_char;
import static java.lang.constant.ConstantDescs.CD_void;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.MethodType;

/** Casts, boxes, unboxes and widens, as a method reference does with its arguments and result. */
final class Conversions {
  private Conversions() {}

  /** Converts the value on top of the stack. One that is not wanted is left for return to drop. */
  static void convert(CodeBuilder code, ClassDesc from, ClassDesc to) {
    if (from.equals(to) || to.equals(CD_void)) {
      return;
    }
    if (from.isPrimitive() && to.isPrimitive()) {
      code.conversion(TypeKind.from(from).asLoadable(), TypeKind.from(to).asLoadable());
    } else if (from.isPrimitive()) {
      code.invokestatic(boxOf(from), "valueOf", MethodTypeDesc.of(boxOf(from), from));
    } else if (to.isPrimitive()) {
      unbox(code, from, to);
    } else if (!to.equals(CD_Object)) {
      code.checkcast(to);
    }
  }

  static ClassDesc boxOf(ClassDesc primitive) {
    Class<?> type = Class.forPrimitiveName(primitive.displayName());
    return ClassDesc.of(MethodType.methodType(type).wrap().returnType().getName());
  }

  private static void unbox(CodeBuilder code, ClassDesc from, ClassDesc to) {
    if (from.equals(CD_Character) || to.equals(CD_char)) {
      takeValue(code, CD_Character, CD_char);
      convert(code, CD_char, to);
    } else {
      takeValue(code, to.equals(CD_boolean) ? CD_Boolean : CD_Number, to);
    }
  }

  private static void takeValue(CodeBuilder code, ClassDesc box, ClassDesc value) {
    code.checkcast(box).invokevirtual(box, value.displayName() + "Value", MethodTypeDesc.of(value));
  }
}
