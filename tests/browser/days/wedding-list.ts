// A couple's own spreadsheet, as they first send it and as it stands a fortnight later.

const HEAD = `Priya & Jonah - guest list,,,,,,
,,,,,,
Name,Household,Side,RSVP,Meal,Allergies,Phone`;

const FAMILIES = `Priya Nair,The couple,Both,Yes,Risotto,,555 0100
Jonah Whitlock,The couple,Both,Yes,Beef,,555 0101
Lakshmi Nair,Bride's parents,Bride,Yes,Risotto,vegetarian,555 0102
Suresh Nair,Bride's parents,Bride,Yes,Salmon,,
Helen Whitlock,Groom's parents,Groom,Yes,Salmon,,555 0103
Graham Whitlock,Groom's parents,Groom,Yes,Beef,,
Edith Whitlock,Whitlock grandparents,Groom,Yes,Salmon,,555 0104
Arthur Whitlock,Whitlock grandparents,Groom,Yes,Beef,,
Kamala Iyer,Iyer,Bride,Yes,Risotto,vegetarian,555 0105
Deepa Iyer,Iyer,Bride,Yes,Risotto,,
Vikram Iyer,Iyer,Bride,Yes,Salmon,,
Carol Denby,,Groom,Yes,Beef,,555 0106
Martin Denby,Denby-Shaw,Groom,Yes,Beef,,555 0107
Tessa Shaw,Denby-Shaw,Groom,Yes,Salmon,shellfish,
Ravi Pillai,Pillai,Bride,Yes,Beef,,555 0108
Meena Pillai,Pillai,Bride,Yes,Risotto,,
Anil Kurup,,Bride,Yes,Salmon,,555 0109
Zoë O’Brien,,Bride,Yes,Salmon,nuts,555 0110
Noor Haddad +1,,Bride,Yes,Risotto,,555 0111
Tom & Ann Reyes,,Groom,Yes,Beef,,555 0112
Katherine Boyd,,Groom,,,,555 0113
Felix Brandt,,Groom,Yes,Beef,,555 0114
Owen Pryce,,Groom,No,,,555 0115`;

const FIRST_NAMES =
  `Amara Ben Chloe Dev Elena Farid Grace Hugo Isla Jamal Keiko Liam Maya Nico Olive Pablo Quinn Rosa Sam
  Talia Umar Vera Will Ximena Yusuf Zara Aled Bea Colm Dina Emil Freya Gita Hal Ines Joel Kira Luca Mina Ned`.split(
    /\s+/,
  );
const SURNAMES = `Abbott Bianchi Castillo Dunmore Eze Fontaine Gallagher Hoang Ivanov Jansen Kowalski Lindqvist Mensah
  Novak Okafor Petrakis Quiroga Rahman Sato Thackeray`.split(/\s+/);

const friends = FIRST_NAMES.map((first, i) => {
  const surname = SURNAMES[i >> 1];
  const [side, meal] = [i % 4 < 2 ? "Bride" : "Groom", ["Beef", "Salmon", "Risotto"][i % 3]];
  return `${first} ${surname},${surname},${side},Yes,${meal},${i % 13 === 5 ? "gluten" : ""},`;
});

export const FIRST_LIST = [HEAD, FAMILIES, ...friends].join("\r\n");

/** One drops out, one changes his mind, one replies under a shorter name, a meal changes and a couple is added. */
export const LATER_LIST = `${FIRST_LIST}\r\nIris & Leo Marchetti,,Bride,Yes,Salmon,,555 0116`
  .replace("Felix Brandt,,Groom,Yes,Beef", "Felix Brandt,,Groom,No,")
  .replace("Owen Pryce,,Groom,No,", "Owen Pryce,,Groom,Yes,Beef")
  .replace("Katherine Boyd,,Groom,,", "Katharine Boyd,,Groom,Yes,Salmon")
  .replace("Anil Kurup,,Bride,Yes,Salmon", "Anil Kurup,,Bride,Yes,Risotto");
