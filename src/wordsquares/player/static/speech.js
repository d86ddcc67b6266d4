/** Marks a text for the catalogues, where it is not said at once. */
export const later = (english) => english;

/**
 * A function that says an English text in `language`, with its values in place of `{0}` and `{1}`.
 * `texts` is that language's catalogue, in which a text with a count has a form for each plural.
 */
export function speaker(language, texts) {
  const written = (value) => (typeof value === "number" ? value.toLocaleString(language) : value);
  const filled = (text, values) => text.replace(/\{(\w)\}/g, (_, name) => written(values[name]));

  const say = (english, ...values) => filled(texts[english] ?? english, values);
  say.plural = (one, many, n, ...values) => {
    const form = texts[one]?.[new Intl.PluralRules(language).select(n)];
    return filled(form ?? (n === 1 ? one : many), { ...values, n });
  };
  say.date = (day) =>
    new Date(day).toLocaleDateString(language, { dateStyle: "long", timeZone: "UTC" });
  say.language = language;
  return say;
}
