/** For a question about something that never changes, such as a view. It is worked out again only for another. */
export function keepingLast<Subject, Answer>(ask: (subject: Subject) => Answer): (subject: Subject) => Answer {
  let last: { readonly subject: Subject; readonly answer: Answer } | undefined;
  return (subject: Subject): Answer => {
    if (!last || last.subject !== subject) last = { subject, answer: ask(subject) };
    return last.answer;
  };
}
