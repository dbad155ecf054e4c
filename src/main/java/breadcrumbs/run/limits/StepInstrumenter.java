package breadcrumbs.run.limits;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Rewrites a class file to obey the {@link StepLimit}. The stack is left as it was. */
public final class StepInstrumenter {
  private static final Set<String> SETS =
      Set.of("java/util/Set", "java/util/HashSet", "java/util/Collection");

  /** What may take a text away from the print that it was being joined for. */
  private static final Set<Integer> CONSUMERS =
      Set.of(Opcodes.ASTORE, Opcodes.AASTORE, Opcodes.PUTFIELD, Opcodes.PUTSTATIC, Opcodes.POP);

  private static final String BUILDER = "java/lang/StringBuilder.";
  private static final Map<String, Method> HOOKS = new HashMap<>();

  /** The marker loads the same bytes again for each try. */
  private static final Map<byte[], byte[]> FITTED =
      Collections.synchronizedMap(new WeakHashMap<>());

  static {
    Stream.of(StepLimit.class, StepPrices.class, FirstElementCache.class, Chance.class)
        .flatMap(type -> Stream.of(type.getDeclaredMethods()))
        .forEach(method -> HOOKS.put(method.getName(), method));
  }

  private StepInstrumenter() {}

  /**
   * A class of the learner's, with a step at each method's start and each loop's turn. Fitting it
   * again changes nothing.
   */
  public static byte[] fit(byte[] classFile) {
    return ClassFile.rewrite(
        classFile,
        0,
        ChanceCalls::withPlainRandoms,
        type -> ClassFile.withABody(type).forEach(StepInstrumenter::fit));
  }

  /** Each of these classes, fitted. */
  public static Map<String, byte[]> fit(Map<String, byte[]> classes) {
    Map<String, byte[]> fitted = new HashMap<>(classes);
    fitted.replaceAll((name, bytes) -> FITTED.computeIfAbsent(bytes, StepInstrumenter::fit));
    return fitted;
  }

  private static void fit(MethodNode method) {
    InsnList code = method.instructions;
    if (isCall(code.getFirst(), Type.getInternalName(StepLimit.class) + ".enter")) {
      return;
    }
    Set<AbstractInsnNode> onlyForPrinting = onlyForPrinting(code);
    Set<LabelNode> passed = new HashSet<>();
    for (AbstractInsnNode node : code.toArray()) {
      int opcode = node.getOpcode();
      if (node instanceof LabelNode label) {
        passed.add(label);
      } else if (node instanceof JumpInsnNode jump && passed.contains(jump.label)) {
        code.insertBefore(node, hook("tick"));
      } else if (opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN) {
        code.insertBefore(node, hook("leave"));
      } else if (onlyForPrinting.contains(node)) {
        // Printing a whole set in every round must not make a right search too slow.
        if (node instanceof MethodInsnNode call && call.desc.startsWith("(Ljava/lang/Object;)")) {
          code.insertBefore(node, hook("printable"));
        } else if (isCall(node, BUILDER + "append(Ljava/lang/String;)")) {
          code.insertBefore(node, hook("printableText"));
        }
      } else if (opcode == Opcodes.NEWARRAY || opcode == Opcodes.ANEWARRAY) {
        code.insert(node, hook("make", Opcodes.DUP));
      } else if (opcode == Opcodes.MULTIANEWARRAY) {
        code.insert(node, hook("makeTable", Opcodes.DUP));
      } else if (isConcatenation(node)) {
        code.insert(node, hook("join", Opcodes.DUP));
      } else if (node instanceof MethodInsnNode call) {
        fit(call, code);
        ChanceCalls.fit(call, code);
      } else if (node instanceof InvokeDynamicInsnNode reference) {
        ChanceCalls.fit(reference);
      }
    }
    method.tryCatchBlocks.stream()
        .filter(block -> block.type != null)
        .map(block -> block.handler)
        .distinct()
        .forEach(handler -> code.insertBefore(firstInstructionAt(handler), hook("caught")));
    code.insert(hook("enter"));
  }

  /** A label is followed by its line and its frame, which must stay with it. */
  private static AbstractInsnNode firstInstructionAt(AbstractInsnNode node) {
    return node.getOpcode() < 0 ? firstInstructionAt(node.getNext()) : node;
  }

  private static void fit(MethodInsnNode call, InsnList code) {
    boolean isStatic = call.getOpcode() == Opcodes.INVOKESTATIC;
    if (call.name.equals("iterator")
        && SETS.contains(call.owner)
        && call.getOpcode() != Opcodes.INVOKESPECIAL) {
      InsnList instead = hook("iteratorOf", Opcodes.POP);
      // If the set is null, this makes the message name the learner's variable.
      instead.insert(
          new MethodInsnNode(
              Opcodes.INVOKEVIRTUAL, "java/lang/Object", "getClass", "()Ljava/lang/Class;"));
      instead.insert(new InsnNode(Opcodes.DUP));
      code.insert(call, instead);
      code.remove(call);
    } else if (isCall(call, "java/lang/System.exit(I)")
        || isCall(call, "java/lang/Thread.sleep(J)")) {
      call.owner = Type.getInternalName(StepLimit.class);
    } else if (PricedCalls.startsAStream(isStatic, call.owner, call.desc)) {
      InsnList counting = hook("counted");
      counting.add(
          new TypeInsnNode(Opcodes.CHECKCAST, Type.getReturnType(call.desc).getInternalName()));
      code.insert(call, counting);
    } else {
      if (PricedCalls.parses(call.owner, call.name)) {
        code.insertBefore(call, hook("parse"));
      }
      PricedCalls.of(isStatic, call.owner, call.name, call.desc)
          .ifPresent(
              line -> {
                boolean after = line.operands() == PricedCalls.Operands.RESULT;
                code.insertBefore(
                    after ? call.getNext() : call, hook(line.price(), line.operands().copying));
              });
    }
  }

  /** The calls that join a text which goes straight to System.out or System.err. */
  private static Set<AbstractInsnNode> onlyForPrinting(InsnList code) {
    Set<AbstractInsnNode> found = new HashSet<>();
    List<AbstractInsnNode> joining = new ArrayList<>();
    boolean hasTheStream = false;
    boolean isJoining = false;
    for (AbstractInsnNode node : code) {
      if (node instanceof FieldInsnNode field && field.owner.equals("java/lang/System")) {
        hasTheStream = field.desc.equals("Ljava/io/PrintStream;");
        isJoining = false;
        joining.clear();
      } else if (isCall(node, "java/io/PrintStream.print")) {
        if (hasTheStream && isJoining) {
          found.addAll(joining);
        }
        hasTheStream = false;
      } else {
        isJoining |= isConcatenation(node) || isCall(node, BUILDER + "<init>");
        if (joins(node)) {
          joining.add(node);
        } else if (!joining.isEmpty() && mayTakeTheText(node, joining.get(joining.size() - 1))) {
          joining.clear();
        }
      }
    }
    return found;
  }

  /** Not if it is given a builder that was just added to, which is then the learner's own. */
  private static boolean joins(AbstractInsnNode node) {
    return isConcatenation(node)
        || isCall(node, BUILDER + "toString(")
        || ((isCall(node, BUILDER + "append(") || isCall(node, "java/lang/String.valueOf("))
            && !isCall(node.getPrevious(), BUILDER));
  }

  /** Nothing can reach a text that is still being joined, only one that is finished. */
  private static boolean mayTakeTheText(AbstractInsnNode node, AbstractInsnNode lastJoin) {
    boolean isFinished =
        !isCall(lastJoin, BUILDER + "append(") || isCall(node.getPrevious(), BUILDER);
    return isFinished
        && (CONSUMERS.contains(node.getOpcode())
            || node instanceof JumpInsnNode
            || node instanceof MethodInsnNode
            || node instanceof InvokeDynamicInsnNode);
  }

  private static boolean isConcatenation(AbstractInsnNode node) {
    return node instanceof InvokeDynamicInsnNode call && call.name.startsWith("makeConcat");
  }

  static boolean isCall(AbstractInsnNode node, String start) {
    return node instanceof MethodInsnNode call
        && (call.owner + "." + call.name + call.desc).startsWith(start);
  }

  /** Our Point, with steps in equals, hashCode and toString. */
  public static byte[] fitPoint(byte[] classFile) {
    Map<String, String> prices =
        Map.of("equals", "compare", "toString", "compare", "hashCode", "hash");
    return ClassFile.rewrite(
        classFile,
        method -> {
          if (prices.containsKey(method.name)) {
            method.instructions.insert(hook(prices.get(method.name)));
          }
        });
  }

  /** These instructions, then a call of one of our methods. */
  static InsnList hook(String name, int... before) {
    InsnList code = new InsnList();
    for (int opcode : before) {
      code.add(new InsnNode(opcode));
    }
    Method method = HOOKS.get(name);
    String owner = Type.getInternalName(method.getDeclaringClass());
    code.add(
        new MethodInsnNode(Opcodes.INVOKESTATIC, owner, name, Type.getMethodDescriptor(method)));
    return code;
  }
}
