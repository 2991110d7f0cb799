// A graph of one node that does nothing, whose state is the conversation's messages.
import { END, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { PostgresSaver } from "@langchain/langgraph-checkpoint-postgres";
import pg from "pg";

const checkpointer = new PostgresSaver(new pg.Pool({ connectionString: process.env.DATABASE_URL, max: 14 }));
const graph = new StateGraph(MessagesAnnotation)
  .addNode("empty", () => ({}))
  .addEdge(START, "empty")
  .addEdge("empty", END)
  .compile({ checkpointer });

export async function PUT() {
  await checkpointer.setup();
  return Response.json({});
}

export async function POST(request) {
  const { thread, text } = await request.json();
  const { messages } = await graph.invoke(
    { messages: [{ role: "user", content: text }] },
    { configurable: { thread_id: thread }, durability: "sync" },
  );
  return Response.json({ position: messages.length });
}
