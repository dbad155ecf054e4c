package breadcrumbs.support;

import static breadcrumbs.support.Notebooks.JSON;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.net.URI;
import java.net.http.WebSocket;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** A real kernel, driven through a server's WebSocket as JupyterLab drives it. */
public final class Kernel implements WebSocket.Listener, AutoCloseable {
  /** What a cell showed. Standard error counts as an error. */
  public record Output(String text, String html, String error) {}

  private final Server server;
  private final String id;
  private final WebSocket socket;
  private final BlockingQueue<String> messages = new LinkedBlockingQueue<>();
  private final StringBuilder part = new StringBuilder();

  public Kernel(Server server, String name) throws Exception {
    this.server = server;
    id =
        JSON.readTree(
                server
                    .request("POST", "/api/kernels", "{\"path\":\"\",\"name\":\"" + name + "\"}")
                    .body())
            .get("id")
            .asText();
    socket =
        Server.HTTP
            .newWebSocketBuilder()
            .header("Authorization", "token " + server.token())
            .buildAsync(
                URI.create(server.url().replace("http", "ws") + "/api/kernels/" + id + "/channels"),
                this)
            .join();
  }

  public Output run(String code) throws Exception {
    return finish(send(code));
  }

  /** Presses Stop once the cell has printed something, which shows that it is running. */
  public Output runAndStop(String code) throws Exception {
    String request = send(code);
    while (!next(request).get("msg_type").asText().equals("stream")) {
      Thread.onSpinWait();
    }
    server.request("POST", "/api/kernels/" + id + "/interrupt", "");
    return finish(request);
  }

  public ProcessHandle process() {
    return server
        .process()
        .descendants()
        .filter(each -> each.info().commandLine().orElse("").contains(id))
        .findFirst()
        .orElseThrow();
  }

  private String send(String code) {
    String request = UUID.randomUUID().toString();
    ObjectNode message = JSON.createObjectNode().put("channel", "shell");
    message
        .putObject("header")
        .put("msg_id", request)
        .put("msg_type", "execute_request")
        .put("session", id)
        .put("username", "test")
        .put("version", "5.3");
    message.putObject("parent_header");
    message.putObject("metadata");
    message.putObject("content").put("code", code).put("silent", false).put("stop_on_error", false);
    socket.sendText(message.toString(), true).join();
    return request;
  }

  private Output finish(String request) throws Exception {
    StringBuilder text = new StringBuilder();
    StringBuilder html = new StringBuilder();
    StringBuilder error = new StringBuilder();
    while (true) {
      JsonNode message = next(request);
      JsonNode content = message.get("content");
      if (content.path("execution_state").asText().equals("idle")) {
        return new Output(text.toString(), html.toString(), error.toString());
      }
      (content.path("name").asText().equals("stderr") ? error : text)
          .append(content.path("text").asText());
      text.append(content.at("/data/text~1plain").asText());
      html.append(content.at("/data/text~1html").asText());
      content.path("traceback").forEach(line -> error.append(line.asText()).append('\n'));
    }
  }

  private JsonNode next(String request) throws Exception {
    while (true) {
      String text = messages.poll(3, TimeUnit.MINUTES);
      assertThat(text).as("the kernel answers").isNotNull();
      JsonNode message = JSON.readTree(text);
      if (message.at("/parent_header/msg_id").asText().equals(request)
          && message.get("channel").asText().equals("iopub")) {
        return message;
      }
    }
  }

  @Override
  public CompletionStage<?> onText(WebSocket webSocket, CharSequence data, boolean last) {
    part.append(data);
    if (last) {
      messages.add(part.toString());
      part.setLength(0);
    }
    webSocket.request(1);
    return null;
  }

  @Override
  public void close() throws Exception {
    socket.abort();
    server.request("DELETE", "/api/kernels/" + id, "");
  }
}
