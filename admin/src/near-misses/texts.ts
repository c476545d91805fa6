import { plural, texts } from '../i18n/texts.ts';

export const KIND_NAMES = texts({
  one_more_seat: ['One more seat', '多一個學位', '多一个名额'],
  half_hour_off: ['30 minutes off', '相差 30 分鐘', '相差 30 分钟'],
  tutor_could_cover: ['A tutor could cover it', '有導師或可任教', '有导师或可任教'],
  neighbouring_level: ['A neighbouring level', '相鄰程度', '相邻水平'],
  applicant_could_cover: ['An applicant could cover it', '有申請人或可任教', '有申请人或可任教'],
  no_room: ['A free room', '空的課室', '空的教室'],
  one_more_person: ['One more person', '多一個人', '多一个人'],
});

export const t = texts({
  title: ['Near Misses', '差一點成班', '差一点成班'],
  lead: (zone: string) => [
    `One small change would give these learners a class. The most learners for the least trouble come first. Times are in ${zone}.`,
    `只要一個小改動，這些學員便有班可上。受惠人數最多、最易辦到的排最前。時間為${zone}。`,
    `只要一个小改动，这些学员就有班可上。受益人数最多、最容易办到的排在最前。时间为${zone}。`,
  ],
  kind: ['What is missing', '欠缺甚麼', '缺少什么'],
  loadFailed: ['Failed to load near misses', '未能載入', '无法加载'],
  none: ['No near misses', '暫時沒有只差一點的班', '暂无只差一点的班'],
  noneHint: [
    'When one small change would give waiting learners a class, it is listed here.',
    '如一個小改動便能讓等候中的學員開班，便會列在這裏。',
    '如果一个小改动就能让等候中的学员开班，就会列在这里。',
  ],
  gain: (count: number) => [count === 1 ? 'learner' : 'learners', '位學員', '位学员'],
  done: ['Done', '已完成', '已完成'],
  someone: ['Someone', '有人', '有人'],

  askOnWhatsApp: ['Ask on WhatsApp', '以 WhatsApp 詢問', '用 WhatsApp 询问'],
  shareOnWhatsApp: ['Share on WhatsApp', '以 WhatsApp 分享', '用 WhatsApp 分享'],
  askThem: ['Ask Them', '詢問學員', '询问学员'],
  askQuestion: (name: string) => [`Ask ${name}?`, `詢問${name}？`, `询问${name}？`],
  askEffect: [
    'They can say yes with one tap on My Classes. The message names no other learner.',
    '他們在「我的課程」按一下便可答應。訊息不會提及其他學員。',
    '他们在“我的课程”点一下就能答应。消息不会提到其他学员。',
  ],
  send: ['Send', '發出', '发送'],
  asked: ['The question is on its way', '正在發出詢問', '正在发出询问'],
  askedOn: (date: string) => [`Asked on ${date}`, `已於${date}詢問`, `已于${date}询问`],
  review: ['Review Application', '查看申請', '查看申请'],
  saidYes: ['They Said Yes', '對方已答應', '对方已答应'],
  saidYesQuestion: (name: string) => [`Has ${name} said yes?`, `${name}已答應了嗎？`, `${name}已经答应了吗？`],
  thenProposed: (effect: string) => [
    `${effect} The class then appears under Proposals.`,
    `${effect}這一班隨後會在「開班建議」出現。`,
    `${effect}这个班随后会出现在“开班建议”中。`,
  ],
  addsTime: (when: string) => [
    `${when} is added to their free times.`,
    `${when}會加入其空閒時間。`,
    `${when}会加入其空闲时间。`,
  ],
  movesLevel: (level: string) => [
    `Their request moves to ${level}, and keeps its date.`,
    `其登記會改為${level}，並保留原來的日期。`,
    `其登记会改为${level}，并保留原来的日期。`,
  ],
  raisesLimit: ['Their weekly limit goes up by one.', '其每週班數上限會加一。', '其每周班数上限会加一。'],

  halfHourOff: (name: string) => [`${name} is 30 minutes off`, `${name}只差 30 分鐘`, `${name}只差 30 分钟`],
  otherLevel: (name: string, level: string) => [
    `${name} is free then, but asked for ${level}`,
    `${name}該時間有空，但登記的是${level}`,
    `${name}该时间有空，但登记的是${level}`,
  ],
  ifFree: (name: string) => [
    `${name} could teach it, if free then`,
    `${name}如該時間有空便可任教`,
    `${name}如该时间有空就可任教`,
  ],
  atLimit: (name: string) => [
    `${name} is free then, but at their weekly limit`,
    `${name}該時間有空，但每週班數已達上限`,
    `${name}该时间有空，但每周班数已达上限`,
  ],
  hasApplied: (name: string) => [
    `${name} has applied to teach, and is free then`,
    `${name}已申請任教，該時間亦有空`,
    `${name}已申请任教，该时间也有空`,
  ],
  seatInClass: (names: string) => [
    `One more seat in the full class would take ${names}`,
    `已滿的班多加一個學位，便可收${names}`,
    `已满的班多加一个名额，就能收${names}`,
  ],
  seatInProposal: (names: string) => [
    `One more seat in the full proposal would take ${names}`,
    `已滿的建議多加一個學位，便可收${names}`,
    `已满的建议多加一个名额，就能收${names}`,
  ],
  addSeat: ['Add a Seat', '增加學位', '增加名额'],
  addSeatQuestion: ['Add one seat?', '增加一個學位？', '增加一个名额？'],
  growsClass: ['The class grows by one seat.', '這一班會增加一個學位。', '这个班会增加一个名额。'],
  growsProposal: (names: string) => [
    `The proposal grows by one seat and ${names} joins it. It still needs your approval.`,
    `建議會增加一個學位，並加入${names}，之後仍須你批准。`,
    `建议会增加一个名额，并加入${names}，之后仍需你批准。`,
  ],
  noRoom: ['Enough learners, but no room is free', '人數足夠，但沒有空的課室', '人数足够，但没有空的教室'],
  openOnline: ['Open It Online', '改以網上開班', '改为线上开班'],
  onlineQuestion: (learners: string) => [
    `Open an online class for ${learners}?`,
    `為 ${learners}開網上班？`,
    `为 ${learners}开线上班？`,
  ],
  onlineEffect: [
    'The offers say that it is online. You can give it a room later.',
    '邀請會註明是網上課，日後可再安排課室。',
    '邀请会注明是线上课，以后可再安排教室。',
  ],
  onePerson: ['One more person would make a class', '多一個人便可開班', '多一个人就能开班'],
  openAnyway: ['Open It Anyway', '照樣開班', '照常开班'],
  openQuestion: (learners: string) => [
    `Open the class for ${learners}?`,
    `為 ${learners}開班？`,
    `为 ${learners}开班？`,
  ],
  openEffect: [
    'The class opens below its minimum size, and anyone can join it. It starts after the answers are due, and is called off if nobody takes a seat.',
    '這一班會在未達最少人數下開辦，任何人都可報名。回覆限期過後才會開課；如無人入班便會取消。',
    '这个班会在未达最少人数时开办，任何人都可以报名。回复期限过后才会开课；如无人入班就会取消。',
  ],

  course: (course: string, level: string, day: string, time: string) => [
    `${course} class (${level}) on ${day}s at ${time}`,
    `逢${day}${time}的${course}班（${level}）`,
    `每${day}${time}的${course}班（${level}）`,
  ],
  hello: (school: string, message: string) => [
    `Hello, this is ${school}. ${message}`,
    `你好，這裏是${school}。${message}`,
    `你好，这里是${school}。${message}`,
  ],
  askTime: (course: string, name: string) => [
    `We could start a ${course}, half an hour from a time you gave us. Could ${name} make it?`,
    `我們可以開辦${course}，與你登記的時間相差半小時。${name}能上課嗎？`,
    `我们可以开办${course}，与你登记的时间相差半小时。${name}能上课吗？`,
  ],
  askLevel: (course: string, name: string) => [
    `We could start a ${course}, one level from the one you asked for. Would ${name} like to try it?`,
    `我們可以開辦${course}，與你登記的程度相差一級。${name}想試試嗎？`,
    `我们可以开办${course}，与你登记的水平相差一级。${name}想试试吗？`,
  ],
  askTutor: (course: string, count: number) => [
    `We have ${plural(count, 'learner')} for a ${course}. Could you teach it?`,
    `有 ${count} 位學員想上${course}。你可以任教嗎？`,
    `有 ${count} 位学员想上${course}。你可以任教吗？`,
  ],
  askApplicant: (course: string) => [
    `Thank you for applying. We have learners for a ${course}. Would you be interested?`,
    `多謝你的申請。我們有學員想上${course}，你有興趣任教嗎？`,
    `感谢你的申请。我们有学员想上${course}，你有兴趣任教吗？`,
  ],
  askAnyone: (school: string, course: string, link: string) => [
    `${school} needs one more learner to start a ${course}. Interested? Mark that time here: ${link}`,
    `${school}${course}只差一位學員便可開課。有興趣的話，請在此登記該時間：${link}`,
    `${school}${course}只差一位学员就能开课。有兴趣的话，请在这里登记该时间：${link}`,
  ],

  longWaitlist: (count: number) => [
    `A waitlist of ${count} could fill a class of its own`,
    `${count} 人候補，足夠另開一班`,
    `${count} 人候补，足够另开一个班`,
  ],
  openSecond: ['Open a Second Class', '加開一班', '加开一个班'],
  secondQuestion: (name: string) => [`Open a second ${name}?`, `加開${name}？`, `加开${name}？`],
  secondEffect: [
    'It meets at the same hour, with another tutor if one is free, and starts once enough have accepted. Whoever declines keeps their place on the waitlist, and the next in line is asked.',
    '新班在同一時間上課，如有其他導師有空便由其任教，足夠人接受後便開班。婉拒的人會保留候補位置，並改為邀請下一位。',
    '新班在同一时间上课，如有其他导师有空就由其任教，足够多的人接受后就开班。婉拒的人会保留候补位置，并改为邀请下一位。',
  ],
  viewWaitlist: ['View Waitlist', '查看候補名單', '查看候补名单'],
  opened: (offers: number) => [
    `Class opened: ${plural(offers, 'offer')} sent`,
    `已加開一班，並發出 ${offers} 個邀請`,
    `已加开一个班，并发出 ${offers} 个邀请`,
  ],
});
