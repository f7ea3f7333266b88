// Keeps a fight's or a battle's screen in step with the server, by stream or else by polling.

"use strict";

{
  const form = document.getElementById("live");
  const screen = () => document.getElementById("screen");
  const shownStep = () => Number(screen().dataset.step);
  // What a tap is checked against. A battle's screen is often redrawn with this unchanged.
  const guard = () => screen().querySelector("[name=step]").value;

  // How long a new screen ignores taps: long enough for a double tap, or for a thumb that was
  // already falling when another phone changed the question.
  const OWN_SETTLE_MS = 250;
  const PUSHED_SETTLE_MS = 700;
  const SILENCE_MS = 25000; // The server pings every 10 seconds.
  const RETRY_MS = 2000;

  let stream, retry, watchdog, waiting, settling;
  let tapping = false;
  let gone = false;

  function show(step, html) {
    if (tapping) return void (waiting = { step, html });
    if (step <= shownStep()) return;
    const before = capture();
    htmx.swap(screen(), html, { swapStyle: "outerHTML", settleDelay: 0 });
    arrange(before, true);
  }

  function capture() {
    const entered = [...form.querySelectorAll("input:checked:not([name=mode])")];
    return {
      step: shownStep(),
      guard: guard(),
      question: screen().dataset.question,
      entered: entered.filter((input) => !input.defaultChecked),
      open: [...form.querySelectorAll("details[id][open]")].map((details) => details.id),
      scrolled: form.querySelector(".stage").scrollTop,
    };
  }

  function arrange(before, pushed) {
    const same = before?.question === screen().dataset.question;
    chooseMode();
    for (const id of before?.open ?? []) document.getElementById(id)?.setAttribute("open", "");
    if (pushed) keepEntries(before.entered, same);
    gauntlet.showChosenChips(form);
    const stage = form.querySelector(".stage");
    const question = stage.querySelector(".question:not(.summary)");
    if (!question) stage.scrollTop = same ? before.scrolled : 0;
    else if (question.offsetHeight <= stage.clientHeight) stage.scrollTop = stage.scrollHeight;
    else stage.scrollTop = question.offsetTop - 44; // With the last line of the result above it.
    if (!before || before.step === shownStep()) return;
    screen().classList.add("fresh");
    if (before.guard === guard() || (!question && same && !pushed)) return;
    screen().classList.add("settling");
    screen().dataset.pushed = pushed;
    clearTimeout(settling);
    const wait = pushed ? PUSHED_SETTLE_MS : OWN_SETTLE_MS;
    settling = setTimeout(() => screen().classList.remove("settling"), wait);
    if (!pushed) stage.focus({ preventScroll: true });
  }

  function keepEntries(entered, sameQuestion) {
    const lost = entered.filter(({ name, value }) => {
      const selector = `[name="${CSS.escape(name)}"][value="${CSS.escape(value)}"]`;
      const input = sameQuestion && form.querySelector(selector);
      if (input) input.checked = true;
      return !input;
    });
    if (lost.length) gauntlet.say("Another phone answered first, so what you had entered was not used.");
    else if (entered.length) gauntlet.say("Another phone made a change. Your entries are kept.");
  }

  function chooseMode() {
    const modes = form.querySelector(".modes");
    const mode = gauntlet.remember("mode");
    if (!modes || (mode === "tally" && "underWay" in modes.dataset)) return;
    for (const input of modes.querySelectorAll("input")) if (input.value === mode) input.checked = true;
  }

  function inTouch(yes) {
    document.getElementById("out-of-touch").hidden = yes;
  }

  function disconnect() {
    stream?.close();
    clearTimeout(retry);
    clearTimeout(watchdog);
  }

  function connect() {
    disconnect();
    if (document.hidden || gone) return;
    const heard = () => {
      clearTimeout(watchdog);
      watchdog = setTimeout(fallBack, SILENCE_MS);
    };
    heard();
    stream = new EventSource(`${form.dataset.stream}?since=${shownStep()}`);
    stream.onopen = () => inTouch(true);
    stream.onerror = fallBack;
    stream.addEventListener("ping", heard);
    stream.addEventListener("gone", fallBack);
    stream.addEventListener("step", (event) => show(Number(event.lastEventId), event.data));
  }

  async function fallBack() {
    disconnect();
    try {
      const options = { headers: { "HX-Request": "true" }, signal: AbortSignal.timeout(5000) };
      const response = await fetch(`./?since=${shownStep()}`, options);
      if (response.status === 404) {
        gone = true;
        gauntlet.say("This link has been renewed. Ask a player for the new one.", true);
      } else if (response.status === 200) {
        const html = await response.text();
        show(Number(html.match(/data-step="(\d+)"/)[1]), html);
      }
      inTouch(response.status < 500);
    } catch {
      inTouch(false);
    }
    clearTimeout(retry);
    retry = setTimeout(connect, RETRY_MS);
  }

  let beforeTap;
  form.addEventListener("htmx:beforeRequest", (event) => {
    if (event.target !== form) return;
    tapping = true;
    beforeTap = capture();
    gauntlet.say("");
  });
  form.addEventListener("htmx:afterRequest", (event) => {
    if (event.target !== form) return;
    tapping = false;
    if (event.detail.successful) arrange(beforeTap, false);
    if (waiting) show(waiting.step, waiting.html);
    waiting = null;
  });

  // The odds arrive after the question, and must not move its buttons.
  let questionTop;
  const topOfQuestion = () => form.querySelector(".question")?.getBoundingClientRect().top ?? 0;
  form.addEventListener("htmx:beforeSwap", () => (questionTop = topOfQuestion()));
  form.addEventListener("htmx:afterSwap", (event) => {
    if (event.target.id !== "odds") return;
    form.querySelector(".stage").scrollTop += topOfQuestion() - questionTop;
  });

  form.addEventListener("change", ({ target }) => {
    if (target.name === "mode") gauntlet.remember("mode", target.value);
  });
  document.addEventListener("pointerdown", () => {
    if (screen().matches(".settling[data-pushed=true]") && form.querySelector(".tools")) {
      gauntlet.say("Another phone has just changed this screen, so that tap was not used.");
    }
  });
  document.addEventListener("visibilitychange", connect);
  addEventListener("online", connect);
  addEventListener("offline", fallBack);
  addEventListener("pagehide", disconnect);
  addEventListener("pageshow", connect);
  arrange(null, false);
}
