package breadcrumbs.run.limits;

import static breadcrumbs.run.limits.StepInstrumenter.hook;
import static breadcrumbs.run.limits.StepInstrumenter.isCall;

import java.util.Set;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.SimpleRemapper;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Makes a class ask {@link Chance} for its random numbers. */
final class ChanceCalls {
  private static final String CHANCE = Type.getInternalName(Chance.class);
  private static final String RANDOM = "java/util/Random";
  private static final Set<String> REPLACED =
      Set.of(
          "java/lang/Math.random()D",
          "java/util/Collections.shuffle(Ljava/util/List;)V",
          RANDOM + ".current()Ljava/util/Random;");

  private ChanceCalls() {}

  /** A ThreadLocalRandom takes no seed, so its superclass does its work. */
  static ClassVisitor withPlainRandoms(ClassVisitor next) {
    return new ClassRemapper(
        next, new SimpleRemapper(Opcodes.ASM9, "java/util/concurrent/ThreadLocalRandom", RANDOM));
  }

  static void fit(MethodInsnNode call, InsnList code) {
    boolean isTheClock =
        isCall(call, "java/lang/System.nanoTime(")
            || isCall(call, "java/lang/System.currentTimeMillis(");
    if (isCall(call, RANDOM + ".<init>()")) {
      code.insertBefore(call, hook("seed"));
      call.desc = "(J)V";
    } else if (isTheClock && isCall(call.getNext(), RANDOM + ".<init>(J)")) {
      call.owner = CHANCE;
      call.name = "seed";
    } else if (REPLACED.contains(call.owner + "." + call.name + call.desc)) {
      call.owner = CHANCE;
    }
  }

  /** For a method reference, such as {@code Math::random}. */
  static void fit(InvokeDynamicInsnNode reference) {
    for (int at = 0; at < reference.bsmArgs.length; at++) {
      if (reference.bsmArgs[at] instanceof Handle it
          && REPLACED.contains(it.getOwner() + "." + it.getName() + it.getDesc())) {
        reference.bsmArgs[at] = new Handle(it.getTag(), CHANCE, it.getName(), it.getDesc(), false);
      }
    }
  }
}
