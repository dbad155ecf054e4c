package breadcrumbs.watch;

import breadcrumbs.run.limits.ClassFile;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/** Rewrites a method to report to the {@link Recorder}. The probes leave the stack as it was. */
final class ProbeInstrumenter {
  private final MethodNode method;
  private final ProbedMethod shape;
  private final LocalsInScope locals;
  private final Set<LabelNode> passed = new HashSet<>();
  private final Set<LabelNode> loopHeads = new HashSet<>();
  private final LabelNode start = new LabelNode();
  private int line;

  private ProbeInstrumenter(ProbedMethod shape) {
    this.shape = shape;
    method = shape.method();
    locals = new LocalsInScope(shape.owner().name, method);
    shape.backwardJumps().forEach(jump -> loopHeads.add(jump.label));
  }

  static byte[] fit(byte[] classFile) {
    return ClassFile.rewrite(
        classFile,
        ClassReader.EXPAND_FRAMES,
        type ->
            type.methods.stream()
                .map(method -> new ProbedMethod(type, method))
                .filter(ProbedMethod::isWorthProbing)
                .forEach(shape -> new ProbeInstrumenter(shape).fit()));
  }

  private void fit() {
    List<AbstractInsnNode> body = shape.body();
    AbstractInsnNode[] nodes = method.instructions.toArray();
    InsnList entry = null;
    boolean startsLine = true;
    boolean startsHandler = false;
    for (AbstractInsnNode node : nodes) {
      if (node instanceof LineNumberNode number) {
        line = number.line;
        startsLine = true;
      } else if (node instanceof LabelNode label) {
        passed.add(label);
        startsLine |= loopHeads.contains(label);
        startsHandler |= method.tryCatchBlocks.stream().anyMatch(block -> block.handler == label);
      } else if (node.getOpcode() >= 0 && body.contains(node) && line > 0) {
        entry = entry == null ? entry() : entry;
        probe(node, startsLine, startsHandler);
        startsLine = false;
        startsHandler = false;
      }
      locals.pass(node);
    }
    shape.insertAtStart(entry);
    reportEscapingExceptions();
  }

  private InsnList entry() {
    InsnList code =
        constants(
            Type.getObjectType(shape.owner().name),
            method.name,
            shape.isOneStep(),
            shape.firstLine());
    code.add(locals.load());
    code.add(call("enter"));
    code.add(start);
    // A top-level variable shows from the start. A class's field waits until the class is set up.
    shape.sharedFields().filter(ProbedMethod::isTopLevel).forEach(field -> code.add(uses(field)));
    return code;
  }

  private void probe(AbstractInsnNode node, boolean startsLine, boolean startsHandler) {
    InsnList code = new InsnList();
    if (startsHandler) {
      code.add(thrown(false));
    }
    if (startsLine) {
      code.add(constants(line));
      code.add(locals.load());
      code.add(call("line"));
    }
    if (node instanceof JumpInsnNode jump && passed.contains(jump.label)) {
      code.add(call("turn"));
    } else if (node.getOpcode() >= Opcodes.IRETURN && node.getOpcode() <= Opcodes.RETURN) {
      code.add(exit());
    } else if (node.getOpcode() == Opcodes.NEW) {
      code.add(relabel(node));
    } else if (node instanceof FieldInsnNode field
        && ProbedMethod.isShared(field)
        && !ProbedMethod.isTopLevel(field)) {
      method.instructions.insert(node, uses(field));
    }
    method.instructions.insertBefore(node, code);
  }

  private InsnList exit() {
    Type result = Type.getReturnType(method.desc);
    InsnList code = new InsnList();
    if (result.getSize() > 0) {
      code.add(new InsnNode(result.getSize() == 1 ? Opcodes.DUP : Opcodes.DUP2));
    }
    LocalsInScope.box(result, code);
    code.add(constants(result.getSize() > 0, line));
    code.add(locals.load());
    code.add(call("exit"));
    return code;
  }

  /** Frames name a half-made object by the label of its NEW, which must stay right before it. */
  private LabelNode relabel(AbstractInsnNode creation) {
    Set<Object> old = new HashSet<>();
    for (var node = creation.getPrevious();
        node != null && node.getOpcode() < 0;
        node = node.getPrevious()) {
      old.add(node);
    }
    LabelNode label = new LabelNode();
    for (AbstractInsnNode node : method.instructions) {
      if (node instanceof FrameNode frame) {
        Stream.of(frame.local, frame.stack)
            .forEach(types -> types.replaceAll(type -> old.contains(type) ? label : type));
      }
    }
    return label;
  }

  private void reportEscapingExceptions() {
    LabelNode handler = new LabelNode();
    Object[] stack = {"java/lang/Throwable"};
    method.instructions.add(handler);
    method.instructions.add(new FrameNode(Opcodes.F_NEW, 0, new Object[0], 1, stack));
    method.instructions.add(thrown(true));
    method.instructions.add(new InsnNode(Opcodes.ATHROW));
    method.tryCatchBlocks.add(new TryCatchBlockNode(start, handler, handler, null));
  }

  private static InsnList thrown(boolean leaves) {
    InsnList code = constants(leaves);
    code.insert(new InsnNode(Opcodes.DUP));
    code.add(call("thrown"));
    return code;
  }

  private static InsnList uses(FieldInsnNode field) {
    InsnList code = constants(Type.getObjectType(field.owner), field.name);
    code.add(call("uses"));
    return code;
  }

  private static InsnList constants(Object... values) {
    InsnList code = new InsnList();
    Arrays.stream(values).forEach(value -> code.add(new LdcInsnNode(value)));
    return code;
  }

  private static MethodInsnNode call(String probe) {
    String descriptor =
        Arrays.stream(Recorder.class.getMethods())
            .filter(each -> each.getName().equals(probe))
            .map(Type::getMethodDescriptor)
            .findFirst()
            .orElseThrow();
    return new MethodInsnNode(
        Opcodes.INVOKESTATIC, Type.getInternalName(Recorder.class), probe, descriptor);
  }
}
