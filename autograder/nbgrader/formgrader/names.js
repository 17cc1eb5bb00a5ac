// A roster gives a name in one piece, which formgrader's lists would show as "Name, None".
(() => {
  const row = (window.StudentUI ?? window.SubmissionUI).prototype, render = row.render;

  row.render = function () {
    render.call(this);
    const { last_name, first_name, email, student, id } = this.model.attributes;
    const name = [last_name, first_name].filter(Boolean).join(", ") || (student ?? id);
    const cell = (this.$student_name ?? this.$name).attr("data-order", name);
    cell.find("a").addBack().last().empty().append($("<bdi>").text(name));
    this.$email?.text(email ?? "");
  };
})();
