// The guide's adviser: it takes the reader's two meters, and says what to take now.
"use strict";

/**
 * @typedef {object} AdvisedMeal
 * @property {TripItem | null} food
 * @property {number} foodUses
 * @property {number} drinkUses
 * @property {TripBody} after
 */

/* global Amounts, Meters, TripAccount, TripBody, TripRates, TripRequest */
(() => {
  const { t, element, number } = Site;
  const { data } = TripRequest;
  /** Nobody wants to hear "eat eleven potatoes". */
  const MAX_USES = 5;
  const MAX_MEALS = 3;
  const answer = Site.byId("advice", HTMLElement);
  const water = data.items.find((item) => item.id === answer.dataset.water);
  const foods = data.items.filter(
    ({ price, dose }) => price !== null && dose.instant.hunger < 0 && dose.per_turn.thirst <= 0,
  );

  /**
   * Whether a meter is in a stage, or within the safety margin of the first.
   * @param {TripBody} body
   * @param {Meter} meter
   */
  function isHigh(body, meter) {
    const threshold = body.rates.thresholds[meter][0];
    const value = body.meters[meter];
    return value > 0n && value >= threshold - Amounts.of(data.default_margin);
  }

  /**
   * Eats until hunger is at most `target`, and then drinks until thirst is no longer high.
   * @param {TripBody} start
   * @param {TripItem | null} food
   * @param {bigint} target
   * @returns {AdvisedMeal | null} Null if the food takes too many uses, or causes Vomiting.
   */
  function tryMeal(start, food, target) {
    const after = start.clone();
    let foodUses = 0;
    for (; food && after.meters.hunger > target; foodUses += 1) {
      if (foodUses === MAX_USES || after.wouldVomit(food)) return null;
      after.take(food);
    }
    let drinkUses = 0;
    while (water && isHigh(after, "thirst") && drinkUses < MAX_USES && !after.wouldVomit(water)) {
      after.take(water);
      drinkUses += 1;
    }
    return { food, foodUses, drinkUses, after };
  }

  /** @param {AdvisedMeal} meal */
  function foodCost({ food, foodUses }) {
    return food ? Math.ceil(foodUses / food.uses) * Number(food.price) : 0;
  }

  /**
   * The cheapest meals that bring hunger down to half the first threshold, or failing that, out of
   * the first stage. If hunger is not high, or no food can do it, the one meal has only water.
   * @param {TripBody} body
   */
  function mealsFor(body) {
    const threshold = body.rates.thresholds.hunger[0];
    const targets = isHigh(body, "hunger") ? [threshold / 2n, threshold - 1n] : [];
    for (const target of targets.filter((each) => each < body.meters.hunger)) {
      const meals = foods.flatMap((food) => tryMeal(body, food, target) ?? []);
      meals.sort((a, b) => foodCost(a) - foodCost(b) || a.foodUses - b.foodUses);
      if (meals.length > 0) return meals.slice(0, MAX_MEALS);
    }
    const onlyWater = tryMeal(body, null, 0n);
    return onlyWater?.drinkUses ? [onlyWater] : [];
  }

  /**
   * How many tiles a traveller can walk before a meter enters a higher stage.
   * @param {TripBody} start
   * @param {Meter} meter
   * @returns {number} Infinity if it never does.
   */
  function tilesToNextStage(start, meter) {
    const body = start.clone();
    const next = body.rates.thresholds[meter].find((threshold) => threshold > body.meters[meter]);
    if (next === undefined || next > body.rates.meterMax) return Infinity;
    let tiles = 0;
    while (body.meters[meter] < next) {
      const change = body.change("walk");
      let ticks = body.steadyTicks("walk");
      if (change[meter] > 0n) {
        ticks = Math.min(ticks, Number(Amounts.divideUp(next - body.meters[meter], change[meter])));
      }
      if (ticks === Infinity) return Infinity;
      body.pass({ activity: "walk", ticks }, change);
      tiles += ticks;
    }
    return tiles;
  }

  /**
   * A meter's stage, and how far off the next one is.
   * @param {TripBody} body
   * @param {Meter} meter
   */
  function meterLine(body, meter) {
    const stage = body.rates.stage(meter, body.meters[meter]);
    const names = data.stage_names[meter];
    const now = stage
      ? t("stoneshard-js-at-stage", { stage, name: names[stage - 1] })
      : t("stoneshard-js-no-stage");
    const line = element("li", {}, `${t(`stoneshard-js-${meter}`)} — `);
    line.append(element("strong", { class: TripAccount.toneOf(stage) }, `${now}.`));
    const tiles = tilesToNextStage(body, meter);
    if (stage === TripRates.LAST_STAGE) {
      line.append(` ${t("stoneshard-js-advice-last-stage")}`);
    } else if (tiles < Infinity) {
      line.append(` ${t("stoneshard-js-advice-next-stage", { stage: stage + 1, tiles })}`);
    }
    return line;
  }

  /** @param {AdvisedMeal} meal */
  function mealRow(meal) {
    const { food, foodUses, drinkUses, after } = meal;
    const what = element("strong");
    const steps = [];
    if (food) {
      what.append(
        `${t("stoneshard-js-verb-eat")} ${foodUses} × `,
        TripAccount.itemLink(food),
        ". ",
      );
      steps.push(...Array(foodUses).fill(`use:${food.id}`));
    }
    if (water && drinkUses > 0) {
      const drink = t(
        drinkUses > 1 ? "stoneshard-js-advice-drink" : "stoneshard-js-advice-drink-once",
        { uses: drinkUses },
      );
      what.append(`${drink}: `, TripAccount.itemLink(water), ". ");
      steps.push(...Array(drinkUses).fill(`use:${water.id}`));
    }

    const meters = Meters.each((meter) => number(Amounts.toNumber(after.meters[meter]), 3));
    const notes = [t("stoneshard-js-advice-leaves", meters)];
    const tiles = Math.min(...Meters.BOTH.map((meter) => tilesToNextStage(after, meter)));
    if (tiles < Infinity) notes.push(t("stoneshard-js-advice-lasts", { tiles }));
    if (food) notes.push(t("stoneshard-js-advice-cost", { cost: foodCost(meal) }));
    if (after.satiety > 0) notes.push(t("stoneshard-js-advice-satiety"));

    const query = TripRequest.parameters();
    query.set("steps", steps.join(","));
    const link = element("a", { href: `trip.html?${query}` }, t("stoneshard-js-advice-try"));
    return element(
      "li",
      {},
      what,
      element("small", { class: "under" }, `${notes.join(" ")} `, link),
    );
  }

  function show() {
    const parameters = TripRequest.parameters();
    /** @type {TripProblem[]} */
    const problems = [];
    const traveller = TripRequest.readTraveller(parameters, problems);
    answer.replaceChildren(...TripRequest.showProblems(problems));
    if (problems.length > 0 || !Meters.BOTH.some((meter) => parameters.has(meter))) return;

    const body = new TripBody(new TripRates(data.rules, traveller));
    answer.append(element("ul", {}, ...Meters.BOTH.map((meter) => meterLine(body, meter))));
    const high = Meters.BOTH.filter((meter) => isHigh(body, meter));
    const meals = mealsFor(body);
    if (high.length === 0) {
      answer.append(element("p", { class: "callout" }, t("stoneshard-js-advice-nothing")));
    }
    if (meals.length > 0) {
      const key = meals.length > 1 ? "stoneshard-js-advice-take-one" : "stoneshard-js-advice-take";
      answer.append(
        element("h4", {}, t(key)),
        element("ol", { id: "meals" }, ...meals.map(mealRow)),
      );
    }
    for (const meter of high) {
      if (meter === "hunger" ? meals[0]?.food : water) continue;
      const text = t(`stoneshard-js-advice-no-item-${meter}`);
      answer.append(element("p", { class: "callout warning" }, text));
    }
  }

  TripRequest.connectFields(show);
  TripRequest.nowAndOnBack(show);
})();
