package breadcrumbs.master.question;

import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.exercise.Aspects;
import java.util.List;
import org.junit.jupiter.api.Test;

class TaskCodecTest {
  /** From a handout about a program that prints. */
  private static final String VERSION_2 =
      """
      H4sIAAAAAAAA_8VRsU7DQAx9tCGVGgSCkS4ZmKukAoS6oSYMiFKUjbEqF6g4SNVcBJ_Ps1OSChY6kehsn-_52fcOQOcQwJ6YwKc5
      wAprFHimneMNIab0S7wLQrH7YjA4hZ-lk1mWoJfmuVm4klkPChOieyQwKOGkmBTiC0ZjUiaM5WTO_YIoyd0x59hUakIOYRiHiBHx
      D_HKUQT1wOyyqblBxcgycuQO2dPgg_6RuzVrxsowwlA5bNuhvumEMBlDYGeEnSsw0vsJAh2uLhkuEDfJ419d-oqI6K-4RujvoNLt
      P6g0Y61ltJM6MS_3B3VOGnZRIlJVLrVQVBrWOim6NTjC5mvVCqbGvRRPWWWNKNZtBPN5nWIjgJNEgBSfVMJqulFQmT15COTMWsLN
      1mNcl6vvx_gB8rROlKjqzdZZPa7aLwQrBfI6AwAA
      """;

  @Test
  void aHandoutFromBeforeFilesWereJudgedStillOpens() {
    assertThat(TaskCodec.read(VERSION_2.replace("\n", "")))
        .map(Task::aspects)
        .containsExactly(new Aspects(false, true, false, List.of()));
  }
}
