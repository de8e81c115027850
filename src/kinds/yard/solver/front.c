/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/solver/front.h"

#include "base/memory.h"
#include "kinds/yard/solver/expansion.h"

void front_init(Front *front, const Couplers *couplers, const Tokens *tokens, Side side)
{
    graph_init(&front->graph, couplers, tokens, side);
    front->top = -1;
}

void front_free(Front *front, Budget *budget)
{
    for (; front->top >= 0; front->top--)
        layer_free(&front->layers[front->top], budget);
}

static uint64_t count_below_top(const Front *front, int below)
{
    return below <= front->top ? front->layers[front->top - below].count : 0;
}

/* Odd and even layers can differ much, so each is compared with its own sort. */
size_t front_forecast(const Front *front)
{
    enum { GROWTH_MAX = 8 };
    const uint64_t last = count_below_top(front, 0);
    const uint64_t before = count_below_top(front, 1);
    const uint64_t earlier = count_below_top(front, 2);
    const uint64_t most = GROWTH_MAX * (last + before);
    const uint64_t guess = earlier > 0 ? before * last / earlier : most;
    return (size_t)(guess < most ? guess : most);
}

size_t front_edge(const Front *front)
{
    uint64_t count = 0;
    for (int below = 0; below < MOVE_COST_MAX; below++)
        count += count_below_top(front, below);
    return (size_t)count;
}

int front_rare_promise(const Front *front, size_t rarity)
{
    enum { SAMPLE_STRIDE = 8 };
    size_t with_promise[PROMISE_MAX + MOVE_COST_MAX] = {}; /* counted from -top */
    size_t sampled = 0;
    for (int cost = front->top; cost >= 0 && cost > front->top - MOVE_COST_MAX; cost--) {
        const Layer *layer = &front->layers[cost];
        for (size_t chunk = 0; chunk < layer_chunk_count(layer); chunk += SAMPLE_STRIDE) {
            LayerCursor cursor = layer_chunk(layer, chunk);
            for (Key key; layer_read(&cursor, &key, 1) > 0; sampled++)
                with_promise[coupling_promise(&front->graph, (Coupling){key, cost}) + front->top]++;
        }
    }
    int level = COUNT_OF(with_promise);
    for (size_t better = 0; level > 0 && better + with_promise[level - 1] <= sampled / rarity;)
        better += with_promise[--level];
    return level - front->top;
}

/* Whether a coupling is stored at its cost. */
static bool front_has(const Front *front, Coupling coupling)
{
    return coupling.cost >= 0 && coupling.cost <= front->top &&
           layer_has(&front->layers[coupling.cost], coupling.key);
}

/* All ways to a coupling cost the same modulo 2. And a move can be undone, so a neighbour's cost is
 * never more than MOVE_COST_MAX lower. */
bool front_has_cheaper(const Front *front, Coupling coupling)
{
    return front_has(front, (Coupling){coupling.key, coupling.cost - 2}) ||
           front_has(front, (Coupling){coupling.key, coupling.cost - MOVE_COST_MAX});
}

typedef struct {
    Expansion expansion;
    const Front *front;
    Layer *layer;
} Growth;

/* New couplings are expanded at once, since a move that costs nothing stays in the layer. */
static void store_batch(Expansion *expansion, Expander *expander)
{
    const Growth *growth = (Growth *)expansion;
    const Batch *batch = &expander->batch;
    const int cost = expansion->wanted.low;
    for (int i = 0; i < batch->count; i++) {
        const uint64_t hash = hash_word(batch->couplings[i].key);
        __builtin_prefetch(&growth->layer->slots[layer_home(growth->layer, hash)], 1);
        for (int lower = cost - 2; lower >= max_int(0, cost - MOVE_COST_MAX); lower -= 2)
            __builtin_prefetch(layer_filter_word(&expansion->layers[lower], hash));
    }
    for (int lower = cost - 2; lower >= max_int(0, cost - MOVE_COST_MAX); lower -= 2)
        for (int i = 0; i < batch->count; i++) {
            const Layer *layer = &expansion->layers[lower];
            const Key key = batch->couplings[i].key;
            if (layer_may_have(layer, key))
                __builtin_prefetch(&layer->slots[layer_home(layer, hash_word(key))]);
        }
    Coupling *stored = expander_reserve(expander);
    int count = 0;
    for (int i = 0; i < batch->count; i++)
        if (!front_has_cheaper(growth->front, batch->couplings[i]) &&
            layer_add(growth->layer, batch->couplings[i].key))
            stored[count++] = batch->couplings[i];
    expander->stack_count += (size_t)count;
    const size_t before = atomic_fetch_add(&expansion->stored.count, (size_t)count);
    if (before + (size_t)count > layer_capacity(growth->layer))
        expansion->paused = true;
}

static bool fill_layer(Growth *growth, Budget *budget)
{
    Layer *layer = growth->layer;
    do {
        if (!expansion_run(&growth->expansion, layer_thread_count(layer)))
            return false;
        layer->count = growth->expansion.stored.count;
        while (layer->count > layer_capacity(layer))
            if (!layer_enlarge(layer, budget))
                return false;
    } while (growth->expansion.paused);
    layer_seal(layer);
    return true;
}

bool front_grow(Front *front, Budget *budget)
{
    const int cost = front->top + 1;
    Layer *layer = &front->layers[cost];
    if (!layer_init(layer, front_forecast(front), budget))
        return false;
    Growth growth = {{.graph = &front->graph,
                      .layers = front->layers,
                      .wanted = {cost, cost},
                      .take = store_batch,
                      .budget = budget},
                     front,
                     layer};
    Expander expanders[PARALLEL_THREADS_MAX];
    expansion_begin(&growth.expansion, expanders);
    const bool filled = fill_layer(&growth, budget);
    expansion_end(&growth.expansion);
    if (filled)
        front->top = cost;
    else
        layer_free(layer, budget);
    return filled;
}

/* Depth first. No parents are stored, but a parent is any neighbour that is stored at the right
 * cost; beyond the last layer, it guesses, up to so many times. A half move and its reverse cost 2
 * together. */
static bool trace(const Front *front, Coupling coupling, int guesses, Way *way)
{
    const Couplers *couplers = &front->graph.couplers;
    const Symmetry *symmetry = &couplers->symmetry;
    const Link link = couplers->of[key_link(coupling.key)].link;
    const Train coupled = key_coupled(coupling.key);
    Parking parking;
    key_park_others(couplers, coupling.key, &parking);
    for (int kept = 0; kept <= coupled.length; kept++) {
        const int cost = coupling.cost - HALF_MOVE_COST_MAX +
                         cost_of_cut(&front->graph, key_link(coupling.key), coupled, kept);
        parking_cut(&parking, link, coupled, kept);
        if (cost == 0 && symmetry_canonical(symmetry, parking_pack(&parking)) == way->positions[0])
            return true;
        for (const Coupler *by = couplers->of; by < couplers->of + couplers->count; by++) {
            const int joining = cost_of_coupling(&front->graph, &parking, (int)(by - couplers->of));
            const int parent_cost = cost - HALF_MOVE_COST_MAX + joining;
            if (joining > HALF_MOVE_COST_MAX || parent_cost < 0)
                continue;
            const Coupling parent = {key_of(by, &parking), parent_cost};
            const bool is_guess = parent.cost > front->top;
            if (parent.key != coupling.key && (is_guess ? guesses > 0 : front_has(front, parent)) &&
                trace(front, parent, guesses - is_guess, way)) {
                way_add(way, symmetry_canonical(symmetry, parking_pack(&parking)));
                return true;
            }
        }
    }
    return false;
}

Way front_trace(const Front *front, Coupling coupling)
{
    Way way = {
        .positions = {symmetry_canonical(&front->graph.couplers.symmetry, front->graph.root)}};
    for (int guesses = 0; !trace(front, coupling, guesses, &way); guesses++)
        continue;
    return way;
}
