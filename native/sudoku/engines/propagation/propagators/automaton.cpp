// An automaton along a line. A pass forward lists the moves that the candidates can reach, and a
// pass back keeps those that lead to the end.
#include <algorithm>
#include <tuple>

#include "sudoku/engines/propagation/propagator.h"

namespace gridwright::propagation {
namespace {

// All the moves from one state to another. States are numbered through all the layers.
struct Edge {
  int from;
  int to;
  Mask digits;
};

struct Graph {
  std::vector<Edge> edges;
  // Where each state's edges start, and where each layer's states do.
  std::vector<int> first_edge;
  std::vector<int> first_state;
};

Graph graph_of(const Automaton& automaton) {
  Graph graph{{}, {}, {0, 1}};
  for (std::vector<Move> moves : automaton.layers) {
    const int here = graph.first_state.end()[-2], next = graph.first_state.back();
    std::ranges::sort(moves, {}, [](Move move) { return std::pair(move.state, move.next_state); });
    int next_count = 0;
    for (const Move& move : moves) {
      if (here + move.state >= next) continue;  // Nothing leads to this state.
      const Edge edge{here + move.state, next + move.next_state, 0};
      const bool is_new = graph.edges.empty() || graph.edges.back().from != edge.from ||
                          graph.edges.back().to != edge.to;
      if (is_new) graph.edges.push_back(edge);
      graph.edges.back().digits |= mask_of(move.digit);
      next_count = std::max(next_count, move.next_state + 1);
    }
    graph.first_state.push_back(next + next_count);
  }
  graph.first_edge.resize(graph.first_state.back() + 1);
  for (const Edge& edge : graph.edges) ++graph.first_edge[edge.from + 1];
  for (size_t i = 1; i < graph.first_edge.size(); ++i) {
    graph.first_edge[i] += graph.first_edge[i - 1];
  }
  return graph;
}

class Paths final : public Propagator {
 public:
  Paths(const Cells& cells, Graph graph)
      : Propagator(cells, Stage::kAutomata, 4 * cells.size() + graph.edges.size() / 4),
        graph_(std::move(graph)) {}

  bool narrow(Mask* grid) const override {
    thread_local std::vector<int> scratch;
    const size_t states = graph_.first_state.back();
    scratch.resize(std::max(scratch.size(), 2 * states + graph_.edges.size() + cells.size() + 3));
    int* const mark = scratch.data();
    int* const queue = mark + states;
    int* const walked = queue + states + 1;
    int* const layer_start = walked + graph_.edges.size() + 1;
    constexpr int kReached = 1, kLeadsToEnd = 2;
    std::fill_n(mark, states, 0);

    const int size = cells.size();
    int head = 0, tail = 1, count = 0;
    queue[0] = 0;
    for (int layer = 0; layer < size; ++layer) {
      const Mask candidates = grid[cells[layer]];
      layer_start[layer] = count;
      for (const int end = tail; head < end; ++head) {
        const int last = graph_.first_edge[queue[head] + 1];
        for (int i = graph_.first_edge[queue[head]]; i < last; ++i) {
          walked[count] = i;
          count += (graph_.edges[i].digits & candidates) != 0;
        }
      }
      if (count == layer_start[layer]) return false;
      for (int i = layer_start[layer]; i < count; ++i) {
        const int state = graph_.edges[walked[i]].to;
        queue[tail] = state;
        tail += !mark[state];
        mark[state] = kReached;
      }
    }
    for (; head < tail; ++head) mark[queue[head]] = kLeadsToEnd;
    for (int layer = size - 1; layer >= 0; --layer) {
      Mask kept = 0;
      while (count > layer_start[layer]) {
        const Edge& edge = graph_.edges[walked[--count]];
        const int leads = mark[edge.to] & kLeadsToEnd;
        mark[edge.from] |= leads;
        kept |= leads ? edge.digits : 0;
      }
      grid[cells[layer]] &= kept;
    }
    return true;
  }

 private:
  Graph graph_;
};

}  // namespace

void add_automata(const Source& source, Propagators& propagators) {
  for (const Automaton& automaton : source.constraints.automata) {
    propagators.push_back(std::make_unique<Paths>(automaton.cells, graph_of(automaton)));
  }
}

}  // namespace gridwright::propagation
