package breadcrumbs.tutor.repair;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Makes a class tell {@link FileChanges} before it changes a file. An edit can turn one name into
 * another, or exists() into delete(), and the files are the learner's real ones.
 */
final class FileGuard {
  private static final Pattern CHANGING =
      Pattern.compile(
          "java/(io/(FileWriter|FileOutputStream|RandomAccessFile|Print(Writer|Stream))|util/Formatter)\\.<init>"
              + "|java/io/File\\.(delete|rename|createNew|mkdir|set).*"
              + "|java/nio/file/Files\\.(write|newBufferedW|newOutput|newByte|delete|move|copy|create[^T]|set).*"
              + "|java/nio/channels/FileChannel\\.open");
  private static final Pattern A_FILE = Pattern.compile("Ljava/(io/File|nio/file/Path);");

  /** Such as whether to append, without which the file would be emptied. */
  private static final Pattern AN_OPTION = Pattern.compile("Z|\\[L.*Option;");

  private static final String TEXT = "Ljava/lang/String;";

  private FileGuard() {}

  static void fit(MethodNode method) {
    for (AbstractInsnNode each : method.instructions.toArray()) {
      if (each instanceof MethodInsnNode call
          && call.owner.startsWith("java/")
          && CHANGING.matcher(call.owner + "." + call.name).matches()) {
        method.instructions.insertBefore(call, questionAbout(call, method.maxLocals));
      }
    }
  }

  /** The operands are put aside in free variables, and then back on the stack one by one. */
  private static InsnList questionAbout(MethodInsnNode call, int firstFree) {
    boolean isAConstructor = call.name.equals("<init>");
    List<Type> operands = new ArrayList<>(List.of(Type.getArgumentTypes(call.desc)));
    if (call.getOpcode() != Opcodes.INVOKESTATIC && !isAConstructor) {
      operands.add(0, Type.getObjectType(call.owner));
    }
    InsnList code = new InsnList();
    InsnList question = new InsnList();
    question.add(new LdcInsnNode(call.owner + call.name));
    InsnList keeping = new InsnList();
    for (int at = 0; at < operands.size(); at++) {
      Type type = operands.get(at);
      int variable = firstFree + 2 * at;
      code.insert(new VarInsnNode(type.getOpcode(Opcodes.ISTORE), variable));
      code.add(new VarInsnNode(type.getOpcode(Opcodes.ILOAD), variable));
      boolean isAFile =
          A_FILE.matcher(type.getDescriptor()).matches()
              || (isAConstructor && at == 0 && type.equals(Type.getType(String.class)));
      if (isAFile) {
        keeping.add(new VarInsnNode(Opcodes.ALOAD, variable));
        keeping.add(call(FileChanges.class, "keep", "(Ljava/lang/Object;)V"));
      }
      if (isAFile || AN_OPTION.matcher(type.getDescriptor()).matches()) {
        question.add(new VarInsnNode(type.getOpcode(Opcodes.ILOAD), variable));
        question.add(asText(type));
        question.add(
            new MethodInsnNode(
                Opcodes.INVOKEVIRTUAL, "java/lang/String", "concat", "(" + TEXT + ")" + TEXT));
      }
    }
    if (keeping.size() > 0) {
      code.add(question);
      code.add(call(FileChanges.class, "allow", "(" + TEXT + ")V"));
      code.add(keeping);
    }
    return code;
  }

  private static MethodInsnNode asText(Type type) {
    return switch (type.getSort()) {
      case Type.BOOLEAN -> call(String.class, "valueOf", "(Z)" + TEXT);
      case Type.ARRAY -> call(Arrays.class, "toString", "([Ljava/lang/Object;)" + TEXT);
      default -> call(String.class, "valueOf", "(Ljava/lang/Object;)" + TEXT);
    };
  }

  private static MethodInsnNode call(Class<?> owner, String name, String descriptor) {
    return new MethodInsnNode(Opcodes.INVOKESTATIC, Type.getInternalName(owner), name, descriptor);
  }
}
