import { plural, texts } from '../i18n/texts.ts';

export const t = texts({
  title: ['New Term', '新學期', '新学期'],
  lead: [
    'Copy the timetable to new dates. Nothing changes until you confirm the preview.',
    '把時間表複製到新的日期。確認預覽之前，不會有任何改動。',
    '把课表复制到新的日期。确认预览之前，不会有任何变动。',
  ],
  dates: ['Dates', '日期', '日期'],
  datesLead: ['Holidays and other closures are skipped.', '假期及其他停課日不會上課。', '假期及其他停课日不上课。'],
  firstDay: ['First day', '首日', '首日'],
  lastDay: ['Last day', '最後一日', '最后一天'],
  name: ['Term name (optional)', '學期名稱（可不填）', '学期名称（选填）'],
  currentMembers: ['Current members', '現有學員', '现有学员'],
  holdHint: [
    'Later joiners too. A seat stays held until its family has been told.',
    '其後入班的學員亦一樣。通知到家庭之前，學位會一直保留。',
    '之后入班的学员也一样。通知到家庭之前，名额会一直保留。',
  ],
  carryHint: [
    'Later joiners too. Record those who are leaving under Renewal.',
    '其後入班的學員亦一樣。不續讀的可在「續讀」記錄。',
    '之后入班的学员也一样。不续读的可在“续读”记录。',
  ],
  noneHint: ['Every seat is open to everyone at once.', '所有學位即時開放報名。', '所有名额立即开放报名。'],
  holdUntil: ['Hold until', '留位至', '留位至'],
  holdUntilHint: (hours: number) => [
    `Empty: for ${plural(hours, 'hour')}`,
    `留空即保留 ${hours} 小時`,
    `留空即保留 ${hours} 小时`,
  ],
  preview: (count: number) => [
    `Preview ${plural(count, 'class', 'classes')}`,
    `預覽 ${count} 班`,
    `预览 ${count} 个班`,
  ],
  classes: ['Classes to copy', '要複製的班別', '要复制的班级'],
  classesLead: [
    'Each keeps its name, meetings, room, level, tutor, size, meeting link and fee note.',
    '每班的名稱、上課時間、課室、程度、導師、人數、上課連結及學費備註都會保留。',
    '每个班的名称、上课时间、教室、水平、导师、人数、上课链接及学费备注都会保留。',
  ],
  tickAll: ['Tick all', '全部剔選', '全部勾选'],
  untickAll: ['Untick all', '全部取消', '全部取消'],
  loadFailed: ['Failed to load classes', '未能載入班別', '无法加载班级'],
  none: ['No classes to copy', '沒有可複製的班別', '没有可复制的班级'],
  whichAreListed: [
    'Running and recently completed classes are listed here until they have been copied.',
    '開辦中及最近完結的班別會列在這裏，直至複製為止。',
    '开办中及最近结课的班级会列在这里，直到复制为止。',
  ],
  firstOf: (count: number, total: number) => [
    `These are the first ${count} of ${total}. The next ones appear once these are copied.`,
    `這是 ${total} 班中的首 ${count} 班。複製後會顯示其餘班別。`,
    `这是 ${total} 个班中的前 ${count} 个。复制后会显示其余班级。`,
  ],
  members: (count: number) => [plural(count, 'member'), `${count} 位學員`, `${count} 位学员`],
  noLastDate: ['no last date', '沒有結束日期', '没有结束日期'],

  open: ['Open the new term', '開始新學期', '开始新学期'],
  isOpen: ['The new term is open', '新學期已開放', '新学期已开放'],
  progress: (done: number, total: number) => [
    `${done} of ${plural(total, 'class', 'classes')}`,
    `已處理 ${done} 班，共 ${total} 班`,
    `已处理 ${done} 个班，共 ${total} 个`,
  ],
  summary: (classes: number, seats: number) => [
    `This opens ${plural(classes, 'class', 'classes')} and offers ${plural(seats, 'seat')}.`,
    `將會開 ${classes} 班，並預留 ${seats} 個學位。`,
    `将开 ${classes} 个班，并预留 ${seats} 个名额。`,
  ],
  newClasses: ['New classes', '新班別', '新班级'],
  offers: (count: number) => [plural(count, 'offer'), `留位 ${count} 個`, `留位 ${count} 个`],
  carriedOver: (count: number) => [
    `${plural(count, 'changed lesson')} carried over`,
    `沿用 ${count} 堂課的改動`,
    `沿用 ${count} 节课的变动`,
  ],
  endsOn: (date: string) => [
    `the current class will end on ${date}`,
    `現有班別將於${date}完結`,
    `现有班级将于${date}结课`,
  ],
  notCopied: (weekly: string, reason: string) => [
    `${weekly} is not copied: ${reason}`,
    `不會複製${weekly}：${reason}`,
    `不会复制${weekly}：${reason}`,
  ],
  notOffered: (name: string, weekly: string, reason: string) => [
    `${name} gets no seat in ${weekly}: ${reason}`,
    `不會在${weekly}為${name}留位：${reason}`,
    `不会在${weekly}为${name}留位：${reason}`,
  ],
  copied: (count: number) => [
    `${plural(count, 'class', 'classes')} copied to the new term.`,
    `已把 ${count} 班複製到新學期。`,
    `已把 ${count} 个班复制到新学期。`,
  ],
  followAnswers: ['See the renewal board', '查看續讀情況', '查看续读情况'],
  summaryCarried: (classes: number, seats: number) => [
    `This opens ${plural(classes, 'class', 'classes')} and carries ${plural(seats, 'member')} over.`,
    `將會開 ${classes} 班，${seats} 位學員直接續讀。`,
    `将开 ${classes} 个班，${seats} 位学员直接续读。`,
  ],
});

export const MEMBER_CHOICES = texts({
  hold: ['Hold their seats until they answer', '先留位，等候回覆', '先留位，等待答复'],
  carry: ['Carry them over without asking', '直接續讀，無須回覆', '直接续读，无需答复'],
  none: ['Open the new classes empty', '不留位', '不留位'],
});
