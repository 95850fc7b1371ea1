package dev.cqlvet.prelink;

import static java.lang.classfile.ClassFile.ACC_FINAL;
import static java.lang.classfile.ClassFile.ACC_PRIVATE;
import static java.lang.classfile.ClassFile.ACC_PUBLIC;
import static java.lang.classfile.ClassFile.ACC_STATIC;
import static java.lang.classfile.ClassFile.ACC_SYNTHETIC;
import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_void;
import static java.lang.constant.ConstantDescs.INIT_NAME;
import static java.lang.constant.ConstantDescs.MTD_void;

import java.lang.classfile.ClassBuilder;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.TypeKind;
import java.lang.classfile.instruction.SwitchCase;
import java.lang.constant.ClassDesc;
import java.lang.constant.DirectMethodHandleDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One class for many lambdas of one package and interface, where the JVM would make one for each.
 * An instance holds a member's number and captured values, and calls that member's bridge.
 */
final class LambdaGroup {
  /** Keeps the switch small enough to be compiled quickly. */
  private static final int MOST_MEMBERS = 32;

  private static final String FACTORY = "of";
  private static final String NUMBER = "number";

  private record Member(Lambda lambda, DirectMethodHandleDesc bridge) {}

  private final ClassDesc type;
  private final Lambda.Shape shape;
  private final List<Member> members = new ArrayList<>();

  LambdaGroup(ClassDesc type, Lambda.Shape shape) {
    this.type = type;
    this.shape = shape;
  }

  ClassDesc type() {
    return type;
  }

  boolean hasRoomFor(Lambda lambda) {
    return shape.equals(lambda.shape()) && members.size() < MOST_MEMBERS;
  }

  /** Takes a new member, and gives the number by which {@link #instantiate} knows it. */
  int add(Lambda lambda, DirectMethodHandleDesc bridge) {
    members.add(new Member(lambda, bridge));
    return members.size() - 1;
  }

  /** Turns the captured values on the stack into an instance. */
  void instantiate(CodeBuilder code, int number) {
    code.loadConstant(number).invokestatic(type, FACTORY, factoryType(members.get(number)));
  }

  void write(ClassBuilder group) {
    group.withFlags(ACC_FINAL | ACC_SYNTHETIC).withInterfaceSymbols(shape.type());
    group.withField(NUMBER, CD_int, ACC_PRIVATE | ACC_FINAL);
    for (int i = 0; i < fields(); i++) {
      group.withField(field(i), CD_Object, ACC_PRIVATE | ACC_FINAL);
    }
    group.withMethodBody(INIT_NAME, constructorType(), ACC_PRIVATE, this::writeConstructor);
    for (MethodTypeDesc factory : members.stream().map(this::factoryType).distinct().toList()) {
      group.withMethodBody(FACTORY, factory, ACC_STATIC, code -> writeFactory(code, factory));
    }
    group.withMethodBody(shape.name(), shape.method(), ACC_PUBLIC, this::writeSwitch);
  }

  private void writeConstructor(CodeBuilder code) {
    code.aload(0).invokespecial(CD_Object, INIT_NAME, MTD_void);
    for (int i = 0; i < fields(); i++) {
      code.aload(0).aload(code.parameterSlot(i)).putfield(type, field(i), CD_Object);
    }
    code.aload(0).iload(code.parameterSlot(fields())).putfield(type, NUMBER, CD_int).return_();
  }

  private void writeFactory(CodeBuilder code, MethodTypeDesc factory) {
    int captures = factory.parameterCount() - 1;
    code.new_(type).dup();
    for (int i = 0; i < captures; i++) {
      code.loadLocal(TypeKind.from(factory.parameterType(i)), code.parameterSlot(i));
      Conversions.convert(code, factory.parameterType(i), CD_Object);
    }
    for (int i = captures; i < fields(); i++) {
      code.aconst_null();
    }
    code.iload(code.parameterSlot(captures));
    code.invokespecial(type, INIT_NAME, constructorType()).areturn();
  }

  private void writeSwitch(CodeBuilder code) {
    List<SwitchCase> cases =
        IntStream.range(0, members.size())
            .mapToObj(n -> SwitchCase.of(n, code.newLabel()))
            .toList();
    code.aload(0).getfield(type, NUMBER, CD_int).tableswitch(cases.getFirst().target(), cases);
    for (SwitchCase each : cases) {
      code.labelBinding(each.target());
      writeCall(code, members.get(each.caseValue()));
    }
  }

  private void writeCall(CodeBuilder code, Member member) {
    for (int i = 0; i < member.lambda().captures().size(); i++) {
      code.aload(0).getfield(type, field(i), CD_Object);
    }
    for (int i = 0; i < shape.method().parameterCount(); i++) {
      code.loadLocal(TypeKind.from(shape.method().parameterType(i)), code.parameterSlot(i));
    }
    DirectMethodHandleDesc bridge = member.bridge();
    code.invokestatic(
        bridge.owner(), bridge.methodName(), bridge.invocationType(), bridge.isOwnerInterface());
    code.return_(TypeKind.from(shape.method().returnType()));
  }

  private MethodTypeDesc factoryType(Member member) {
    List<ClassDesc> erased =
        member.lambda().captures().stream().map(c -> c.isPrimitive() ? c : CD_Object).toList();
    return withNumber(shape.type(), erased);
  }

  private MethodTypeDesc constructorType() {
    return withNumber(CD_void, Collections.nCopies(fields(), CD_Object));
  }

  private static MethodTypeDesc withNumber(ClassDesc result, List<ClassDesc> values) {
    return MethodTypeDesc.of(result, values).insertParameterTypes(values.size(), CD_int);
  }

  private int fields() {
    return members.stream().mapToInt(m -> m.lambda().captures().size()).max().orElseThrow();
  }

  private static String field(int index) {
    return "value" + index;
  }
}
