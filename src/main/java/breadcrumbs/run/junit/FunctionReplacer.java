package breadcrumbs.run.junit;

import breadcrumbs.exercise.Implementations;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Rewrites a learner's function so that it only calls the {@link FunctionUnderTest}. */
public final class FunctionReplacer {
  private static final Map<Type, String> BOXES =
      Map.of(
          Type.BOOLEAN_TYPE, "java/lang/Boolean",
          Type.CHAR_TYPE, "java/lang/Character",
          Type.BYTE_TYPE, "java/lang/Byte",
          Type.SHORT_TYPE, "java/lang/Short",
          Type.INT_TYPE, "java/lang/Integer",
          Type.LONG_TYPE, "java/lang/Long",
          Type.FLOAT_TYPE, "java/lang/Float",
          Type.DOUBLE_TYPE, "java/lang/Double");

  private FunctionReplacer() {}

  /** Whether a class is one of these, or is nested in one. */
  public static boolean isWithin(String className, List<String> homes) {
    return homes.stream().anyMatch(home -> (className + "$").startsWith(home + "$"));
  }

  /** The class, with a new body for each method that has the function's name and arity. */
  public static byte[] fit(byte[] classFile, Implementations implementations) {
    ClassNode type = new ClassNode();
    new ClassReader(classFile).accept(type, 0);
    for (MethodNode method : type.methods) {
      if (method.name.equals(implementations.function())
          && Type.getArgumentCount(method.desc) == implementations.arity()
          && method.instructions.size() > 0) {
        method.instructions.clear();
        method.tryCatchBlocks.clear();
        method.localVariables = null;
        method.visitLdcInsn(Type.getObjectType(type.name));
        method.visitLdcInsn(method.name + method.desc);
        passArguments(method);
        method.visitMethodInsn(
            Opcodes.INVOKESTATIC,
            Type.getInternalName(FunctionUnderTest.class),
            "call",
            "(Ljava/lang/Class;Ljava/lang/String;[Ljava/lang/Object;)Ljava/lang/Object;",
            false);
        returnResult(method);
      }
    }
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    type.accept(writer);
    return writer.toByteArray();
  }

  private static void passArguments(MethodNode method) {
    Type[] parameters = Type.getArgumentTypes(method.desc);
    method.visitLdcInsn(parameters.length);
    method.visitTypeInsn(Opcodes.ANEWARRAY, "java/lang/Object");
    int slot = (method.access & Opcodes.ACC_STATIC) == 0 ? 1 : 0;
    for (int i = 0; i < parameters.length; i++) {
      method.visitInsn(Opcodes.DUP);
      method.visitLdcInsn(i);
      method.visitVarInsn(parameters[i].getOpcode(Opcodes.ILOAD), slot);
      String box = BOXES.get(parameters[i]);
      if (box != null) {
        String descriptor = Type.getMethodDescriptor(Type.getObjectType(box), parameters[i]);
        method.visitMethodInsn(Opcodes.INVOKESTATIC, box, "valueOf", descriptor, false);
      }
      method.visitInsn(Opcodes.AASTORE);
      slot += parameters[i].getSize();
    }
  }

  private static void returnResult(MethodNode method) {
    Type result = Type.getReturnType(method.desc);
    if (BOXES.containsKey(result)) {
      // The learner's method may give a long where the exercise's gives an int.
      String box = result.getSort() > Type.CHAR ? "java/lang/Number" : BOXES.get(result);
      method.visitTypeInsn(Opcodes.CHECKCAST, box);
      method.visitMethodInsn(
          Opcodes.INVOKEVIRTUAL, box, result.getClassName() + "Value", "()" + result, false);
    } else if (result.getSort() != Type.VOID) {
      method.visitTypeInsn(Opcodes.CHECKCAST, result.getInternalName());
    }
    method.visitInsn(result.getOpcode(Opcodes.IRETURN));
  }
}
