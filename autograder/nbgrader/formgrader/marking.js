// Mends formgrader's page of one student's work. edits.py is the server's side of a save.
(() => {
  const answers = $("[data-answers]").data("answers") ?? {}; // digests, of those on this page
  const failures = new Map(); // what to say, by the grade or comment that it is about
  const banner = $('<div role="alert" class="alert alert-danger not-saved">').hide().appendTo("body");
  let saves = Promise.resolve();

  function report(model, words) {
    words ? failures.set(model, words) : failures.delete(model);
    banner.text([...new Set(failures.values())].join("\n")).toggle(failures.size > 0);
  }

  const why = (xhr) =>
    xhr.responseJSON?.message ??
    (xhr.status ? `The server answered ${xhr.status}.` : "The server does not answer.");

  // One save at a time, so that each starts from what the one before it left.
  const sync = Backbone.sync;
  Backbone.sync = (method, model, options) => {
    if (method === "read") {
      const failed = (xhr) => report(model, `Not saved: nothing on this page can be. ${why(xhr)}`);
      return sync(method, model, options).fail(failed);
    }
    const typed = model.toJSON(), resolves = Boolean(model.isResolving);
    saves = saves.then(() => {
      const seen = model.get("seen") && { ...model.get("seen") };
      if (seen) seen.answer = answers[typed.task] ?? seen.answer;
      const success = (reply) => {
        // Only these, and silently: to show the reply would wipe what has been typed since.
        model.set(_.pick(reply, "seen", "needs_manual_grade"), { silent: true }).trigger("sync");
      };
      return sync(method, model, { ...options, success, attrs: { ...typed, seen, resolves } }).then(
        () => report(model),
        (xhr) => report(model, `Not saved (${typed.task ?? typed.name}). ${why(xhr)}`),
      );
    });
  };

  // Leaving the page waits for every save, and is called off if one has failed.
  FormGrader.prototype.save = (leave) => {
    $(document.activeElement).filter("input, textarea").trigger("blur").trigger("change");
    saves.then(() => failures.size || leave());
  };
  $("li.previous a, li.next a, .breadcrumb li:not(.active) a").on("click", function (event) {
    event.preventDefault();
    formgrader.save(() => (location.href = this.href));
  });

  // A number field drops the comma of 0,5, and formgrader turns too much into full marks.
  // The server gets what was typed instead.
  $(".score, .extra-credit").attr({ type: "text", inputmode: "decimal", autocomplete: "off" });
  const grade = GradeUI.prototype;
  grade.save = function () {
    this.model.save({ manual_score: this.$score.val(), extra_credit: this.$extra_credit.val() });
  };

  // A button settles a changed answer even when the score stays as it was.
  for (const [button, action] of Object.entries(grade.events)) {
    if (!button.startsWith("click")) continue;
    grade.events[button] = function () {
      this.model.isResolving = true;
      this[action]();
      this.model.isResolving = false;
    };
  }
  function showIfSettled({ model, $score, $mark_graded }) {
    const isOpen = Boolean(model.get("needs_manual_grade"));
    $score.toggleClass("needs_manual_grade", isOpen);
    $mark_graded.toggle(isOpen && (model.get("seen")?.manual_score ?? model.get("auto_score")) !== null);
  }
  for (const name of ["render", "animateSaved"]) {
    const stock = grade[name];
    grade[name] = function () {
      stock.call(this);
      showIfSettled(this);
    };
  }

  // Hebrew is full of Latin terms, so its first letter or a fifth of them tells, as in the feedback.
  function setDirection(field) {
    const letters = field.value.replace(/\P{L}/gu, ""), hebrew = letters.replace(/[^א-ת]/g, "");
    field.dir = /^[א-ת]/.test(letters) || 5 * hebrew.length > letters.length ? "rtl" : "ltr";
  }
  $(".comment").on("input", (event) => setDirection(event.target));
  const showComment = CommentUI.prototype.render;
  CommentUI.prototype.render = function () {
    showComment.call(this);
    this.$comment.each((_, field) => setDirection(field));
  };

  // Formgrader waits for MathJax, which comes from the internet, before it binds its shortcuts.
  const configureScrolling = FormGrader.prototype.configureScrolling;
  FormGrader.prototype.configureScrolling = function () {
    const real = window.MathJax;
    if (!real?.Hub) window.MathJax = { Hub: { Startup: { signal: { Interest: (tell) => tell("End") } } } };
    configureScrolling.call(this);
    window.MathJax = real;
  };
})();
