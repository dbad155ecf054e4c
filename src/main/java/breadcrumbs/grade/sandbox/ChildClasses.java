package breadcrumbs.grade.sandbox;

import breadcrumbs.grid.Forest;
import breadcrumbs.run.junit.JunitRun;
import breadcrumbs.run.limits.ClassFile;
import breadcrumbs.run.limits.StepLimit;
import breadcrumbs.source.OnlyShows;
import breadcrumbs.source.Uncompiled;
import java.io.IOException;
import java.util.Arrays;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * The classes that a child may ask for, so that what runs in the kernel also runs there. Other
 * people's libraries come as they are. Ours come hollow: maps and checks do nothing, and the
 * puzzle's answers refuse.
 */
final class ChildClasses {
  private static final String MAKER = "(Ljava/lang/Void;)V";

  private ChildClasses() {}

  /** No bytes for a class that is not to be had. */
  static byte[] classFile(String name, boolean allowsLibrary) throws IOException {
    if (!name.matches("[\\w$]+(\\.[\\w$]+)+")) {
      return new byte[0];
    }
    byte[] real = ChildClassPath.classFile(name);
    boolean isLibrary = name.startsWith(Forest.class.getPackageName() + ".");
    boolean runsTests = name.startsWith(JunitRun.class.getPackageName() + ".");
    if (real.length == 0
        || !name.startsWith("breadcrumbs.")
        || runsTests
        || name.equals(Uncompiled.class.getName())
        || (isLibrary && allowsLibrary)) {
      return real;
    }
    return isLibrary || onlyShows(name)
        ? ClassFile.rewrite(real, ClassReader.SKIP_DEBUG, type -> hollow(type, isLibrary))
        : new byte[0];
  }

  private static boolean onlyShows(String className) {
    try {
      return Class.forName(className.replaceFirst("(\\w+\\.\\w+).*", "$1.package-info"))
          .isAnnotationPresent(OnlyShows.class);
    } catch (ClassNotFoundException hasNoAnnotations) {
      return false;
    }
  }

  private static void hollow(ClassNode type, boolean refuses) {
    type.methods.removeIf(
        method -> method.name.startsWith("<") || (method.access & Opcodes.ACC_PUBLIC) == 0);
    boolean canBeMade =
        type.superName.equals("java/lang/Object") && (type.access & Opcodes.ACC_ABSTRACT) == 0;
    for (MethodNode method : ClassFile.withABody(type)) {
      boolean onlyThrows =
          Arrays.stream(method.instructions.toArray())
              .noneMatch(
                  step ->
                      step.getOpcode() >= Opcodes.IRETURN && step.getOpcode() <= Opcodes.RETURN);
      method.instructions.clear();
      method.tryCatchBlocks.clear();
      if (refuses) {
        method.visitMethodInsn(
            Opcodes.INVOKESTATIC,
            Type.getInternalName(StepLimit.class),
            "refusal",
            "()Ljava/lang/Error;",
            false);
        method.visitInsn(Opcodes.ATHROW);
      } else if (onlyThrows) {
        make(method, "java/lang/UnsupportedOperationException", "()V");
        method.visitInsn(Opcodes.ATHROW);
      } else {
        returnNothing(method, canBeMade ? type.name : "");
      }
    }
    if (canBeMade) {
      MethodVisitor maker = type.visitMethod(Opcodes.ACC_PRIVATE, "<init>", MAKER, null, null);
      maker.visitVarInsn(Opcodes.ALOAD, 0);
      maker.visitMethodInsn(Opcodes.INVOKESPECIAL, type.superName, "<init>", "()V", false);
      maker.visitInsn(Opcodes.RETURN);
    }
  }

  /** A method that gives its own class gives another hollow one, so that calls can be chained. */
  private static void returnNothing(MethodNode method, String owner) {
    Type result = Type.getReturnType(method.desc);
    switch (result.getSort()) {
      case Type.VOID -> method.visitInsn(Opcodes.NOP);
      case Type.LONG -> method.visitInsn(Opcodes.LCONST_0);
      case Type.FLOAT -> method.visitInsn(Opcodes.FCONST_0);
      case Type.DOUBLE -> method.visitInsn(Opcodes.DCONST_0);
      case Type.OBJECT, Type.ARRAY -> {
        if (result.getInternalName().equals(owner)) {
          make(method, owner, MAKER);
        } else if (result.equals(Type.getType(String.class))) {
          method.visitLdcInsn("");
        } else {
          method.visitInsn(Opcodes.ACONST_NULL);
        }
      }
      default -> method.visitInsn(Opcodes.ICONST_0);
    }
    method.visitInsn(result.getOpcode(Opcodes.IRETURN));
  }

  private static void make(MethodNode method, String type, String constructor) {
    method.visitTypeInsn(Opcodes.NEW, type);
    method.visitInsn(Opcodes.DUP);
    if (constructor.equals(MAKER)) {
      method.visitInsn(Opcodes.ACONST_NULL);
    }
    method.visitMethodInsn(Opcodes.INVOKESPECIAL, type, "<init>", constructor, false);
  }
}
