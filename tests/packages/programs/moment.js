// tickwise: host node@24
const moment = require('moment');
const meeting = moment.utc('2024-03-10 14:30', 'YYYY-MM-DD HH:mm');
async function remind(locale, delay) {
  await new Promise((resolve) => setTimeout(resolve, delay));
  console.log(meeting.clone().locale(locale).format('LLLL'), '|', meeting.clone().locale(locale).from('2024-03-08T00:00:00Z'));
}
remind('de', 60);
remind('fr', 5);
console.log(moment.duration(meeting.diff('2024-01-01T00:00:00Z')).asDays().toFixed(2), moment('nonsense', moment.ISO_8601).isValid());
