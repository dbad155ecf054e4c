package breadcrumbs.support;

import static breadcrumbs.support.Notebooks.JSON;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.net.URI;
import java.net.http.WebSocket;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** A real kernel, driven through a server's WebSocket as JupyterLab drives it. */
public final class Kernel implements WebSocket.Listener, AutoCloseable {
  /** What a cell showed. Standard error counts as an error. */
  public record Output(String text, String html, String error, List<String> messageTypes) {}

  private final ObjectNode metadata = JSON.createObjectNode();
  private final Server server;
  private final String id;
  private final WebSocket socket;
  private final BlockingQueue<String> messages = new LinkedBlockingQueue<>();
  private final StringBuilder part = new StringBuilder();
  private int cellsRun;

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
    return finish(send(code, false));
  }

  /** As JupyterLab does, which names the cell and those that were deleted. */
  public Output runCell(String cellId, String code, String... deleted) throws Exception {
    metadata.put("cellId", cellId);
    Arrays.stream(deleted).forEach(metadata.putArray("deletedCells")::add);
    try {
      return run(code);
    } finally {
      metadata.removeAll();
    }
  }

  /** Sends all the cells at once, as Run All does. */
  public List<Output> runAll(boolean stopOnError, String... cells) throws Exception {
    List<Output> outputs = new ArrayList<>();
    for (String request : Arrays.stream(cells).map(cell -> send(cell, stopOnError)).toList()) {
      outputs.add(finish(request));
    }
    return outputs;
  }

  /** Answers the cell's input box with a line. */
  public Output runAndType(String code, String line) throws Exception {
    String request = send(code, false, true);
    ObjectNode reply = message("stdin", "input_reply");
    reply.set("parent_header", await(request, "input_request").get("header"));
    reply.putObject("content").put("value", line);
    socket.sendText(reply.toString(), true).join();
    return finish(request);
  }

  /** Presses Stop once the cell has opened an input box. */
  public Output runAndStopAtInput(String code) throws Exception {
    return stopAt(send(code, false, true), "input_request");
  }

  /** Presses Stop once the cell has printed something, which shows that it is running. */
  public Output runAndStop(String code) throws Exception {
    return stopAt(send(code, false), "stream");
  }

  private Output stopAt(String request, String messageType) throws Exception {
    await(request, messageType);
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

  private String send(String code, boolean stopOnError) {
    return send(code, stopOnError, false);
  }

  /** How many cells were sent, which is the number of the last. */
  public int cellsRun() {
    return cellsRun;
  }

  private String send(String code, boolean stopOnError, boolean allowInput) {
    cellsRun++;
    ObjectNode message = message("shell", "execute_request");
    message
        .putObject("content")
        .put("code", code)
        .put("silent", false)
        .put("stop_on_error", stopOnError)
        .put("allow_stdin", allowInput);
    socket.sendText(message.toString(), true).join();
    return message.at("/header/msg_id").asText();
  }

  private ObjectNode message(String channel, String type) {
    ObjectNode message = JSON.createObjectNode().put("channel", channel);
    message
        .putObject("header")
        .put("msg_id", UUID.randomUUID().toString())
        .put("msg_type", type)
        .put("session", id)
        .put("username", "test")
        .put("version", "5.3");
    message.putObject("parent_header");
    message.set("metadata", metadata);
    return message;
  }

  private JsonNode await(String request, String messageType) throws Exception {
    JsonNode message = next(request);
    while (!message.get("msg_type").asText().equals(messageType)) {
      message = next(request);
    }
    return message;
  }

  private Output finish(String request) throws Exception {
    StringBuilder text = new StringBuilder();
    StringBuilder html = new StringBuilder();
    StringBuilder error = new StringBuilder();
    List<String> types = new ArrayList<>();
    while (true) {
      JsonNode message = next(request);
      JsonNode content = message.get("content");
      types.add(message.get("msg_type").asText());
      if (message.get("msg_type").asText().equals("clear_output")) {
        text.setLength(0);
      }
      if (content.path("execution_state").asText().equals("idle")) {
        return new Output(text.toString(), html.toString(), error.toString(), types);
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
          && !message.get("channel").asText().equals("shell")) {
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
