package breadcrumbs.watch;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.AnalyzerAdapter;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Walks through a method, knowing which variables a probe can read where it stands. */
final class LocalsInScope {
  private final List<LocalVariableNode> declared;
  private final List<LocalVariableNode> inScope = new ArrayList<>();

  /** By the verifier's own account: a probe that read any other slot would spoil the class. */
  private final AnalyzerAdapter frame;

  LocalsInScope(String owner, MethodNode method) {
    declared = method.localVariables == null ? List.of() : method.localVariables;
    frame = new AnalyzerAdapter(owner, method.access, method.name, method.desc, null);
  }

  void pass(AbstractInsnNode node) {
    inScope.addAll(declared.stream().filter(variable -> variable.start == node).toList());
    inScope.removeIf(variable -> variable.end == node);
    node.accept(frame);
  }

  private boolean isAssigned(int slot) {
    return slot < frame.locals.size() && !Opcodes.TOP.equals(frame.locals.get(slot));
  }

  /** Pushes the variables' names, and an array of their values. */
  InsnList load() {
    List<LocalVariableNode> readable =
        inScope.stream()
            .filter(variable -> isAssigned(variable.index) && !variable.name.contains("$"))
            .sorted(Comparator.comparingInt(variable -> variable.index))
            .toList();
    InsnList code = new InsnList();
    code.add(
        new LdcInsnNode(readable.stream().map(each -> each.name).collect(Collectors.joining(" "))));
    code.add(new LdcInsnNode(readable.size()));
    code.add(new TypeInsnNode(Opcodes.ANEWARRAY, "java/lang/Object"));
    for (int i = 0; i < readable.size(); i++) {
      Type type = Type.getType(readable.get(i).desc);
      code.add(new InsnNode(Opcodes.DUP));
      code.add(new LdcInsnNode(i));
      code.add(new VarInsnNode(type.getOpcode(Opcodes.ILOAD), readable.get(i).index));
      box(type, code);
      code.add(new InsnNode(Opcodes.AASTORE));
    }
    return code;
  }

  /** Makes an object of the value on the stack, and null of void. */
  static void box(Type type, InsnList code) {
    MethodNode call = new MethodNode();
    new GeneratorAdapter(call, Opcodes.ACC_STATIC, "", "()V").valueOf(type);
    code.add(call.instructions);
  }
}
