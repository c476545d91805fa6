import { plural, texts } from '../i18n/texts.ts';

export const t = texts({
  title: ['Proposals', '開班建議', '开班建议'],
  lead: (zone: string) => [
    `Classes that the waiting learners could form, in ${zone}. Nobody is offered a seat until a proposal is approved.`,
    `等候中的學員可以組成的班（${zone}）。建議獲批准後，才會邀請學員入班。`,
    `等候中的学员可以组成的班（${zone}）。建议获批准后，才会邀请学员入班。`,
  ],
  updating: ['Updating…', '更新中…', '更新中…'],
  toApprove: ['To Approve', '待批准', '待批准'],
  dismissed: ['Dismissed', '已否決', '已否决'],
  automatic: ['Automatic approval is on', '已開啟自動批准', '已开启自动批准'],
  proposed: ['Proposed', '已編入建議', '已编入建议'],
  learners: ['Learners', '學員', '学员'],
  mostPossible: ['Learners, the most possible', '學員，已是最多', '学员，已是最多'],
  stillWaiting: ['Still Waiting', '等候編班', '等候编班'],
  seeWhy: ['See why', '查看原因', '查看原因'],
  nearMisses: ['Near Misses', '差一點成班', '差一点成班'],
  seeHelp: ['See what would help', '查看可行辦法', '查看可行办法'],
  loadFailed: ['Failed to load proposals', '未能載入開班建議', '无法加载开班建议'],
  none: ['No proposals right now', '暫時沒有開班建議', '暂无开班建议'],
  noneHint: [
    'One appears here by itself as soon as enough learners at one level share a free hour, or a waiting learner fits a free seat.',
    '當同一程度有足夠學員在同一時間有空，或有空位適合等候中的學員，建議便會自動在此出現。',
    '当同一水平有足够学员在同一时间有空，或有空位适合等候中的学员，建议就会自动出现在这里。',
  ],
  noneDismissed: ['Nothing is dismissed', '沒有已否決的建議', '没有已否决的建议'],
  noneDismissedHint: [
    'A dismissed proposal is listed here until something about it changes.',
    '已否決的建議會列在這裏，直至相關情況有變。',
    '已否决的建议会列在这里，直到相关情况有变。',
  ],

  edited: ['Edited', '已修改', '已修改'],
  newClass: ['New class', '新班', '新班'],
  existingClass: ['Existing class', '現有班別', '现有班级'],
  seats: ['Seats', '學位', '名额'],
  seatsOf: (used: number, all: number) => [`${used} of ${all}`, `${used}／${all}`, `${used}／${all}`],
  seatsTaken: (used: number, all: number) => [
    `${used} of ${all} taken so far`,
    `${all} 個中已佔 ${used} 個`,
    `${all} 个中已占 ${used} 个`,
  ],
  otherTimes: ['Other times', '其他時間', '其他时间'],
  noOtherTime: ['None that suits everyone', '沒有人人都合適的時間', '没有人人都合适的时间'],
  more: (count: number) => [`${count} more`, `另外 ${count} 個`, `另外 ${count} 个`],
  wait: (days: number) =>
    days === 0
      ? ['Since today', '今天起等候', '今天起等候']
      : [`Waiting ${plural(days, 'day')}`, `已等候 ${days} 天`, `已等候 ${days} 天`],
  notInvited: ['Not invited', '未獲邀啟用', '未受邀启用'],

  approve: ['Approve', '批准', '批准'],
  approveQuestion: (name: string) => [`Approve ${name}?`, `批准${name}？`, `批准${name}？`],
  sendOffers: ['Send Offers', '發出邀請', '发出邀请'],
  startsAt: (size: number) => [
    `The class starts once ${size} ${size === 1 ? 'has' : 'have'} accepted.`,
    `有 ${size} 人接受便會開班。`,
    `有 ${size} 人接受就会开班。`,
  ],
  firstDate: ['First date (optional)', '開課日期（可留空）', '开课日期（可不填）'],
  meetingLink: ['Meeting link (optional)', '上課連結（可留空）', '上课链接（可不填）'],
  feeNote: ['Fee note (optional)', '學費備註（可留空）', '学费备注（可不填）'],
  willBeOffered: (names: string) => [
    `${names} will be offered a seat.`,
    `將邀請${names}入班。`,
    `将邀请${names}入班。`,
  ],
  mustBeTold: (names: string) => [
    `No email reaches ${names}. Please tell them yourself.`,
    `${names}收不到電郵，請自行通知。`,
    `${names}收不到邮件，请自行通知。`,
  ],
  leftOut: (sentence: string) => [
    `${sentence}, and gets no offer.`,
    `${sentence}，不會獲邀。`,
    `${sentence}，不会受邀。`,
  ],
  approved: (offers: number) => [
    `Approved: ${plural(offers, 'offer')} sent.`,
    `已批准，並發出 ${offers} 個邀請。`,
    `已批准，并发出 ${offers} 个邀请。`,
  ],
  viewClass: ['View the class', '查看班別', '查看班级'],
  inviteFirst: ['Invite them first', '請先邀請啟用帳戶', '请先邀请启用账户'],
  invite: (families: string) => [`Invite ${families}`, `邀請 ${families}`, `邀请 ${families}`],
  invited: (families: string) => [`Invited ${families}`, `已邀請 ${families}`, `已邀请 ${families}`],
  inviteReason: (names: string) => [
    `${names} came from a spreadsheet, and cannot get an offer or any other mail until invited. The invitation is a link for claiming their account.`,
    `${names}是從試算表匯入的，獲邀啟用帳戶前不會收到入班邀請或其他電郵。邀請信內有啟用帳戶的連結。`,
    `${names}是从表格导入的，受邀启用账户前不会收到入班邀请或其他邮件。邀请信内有启用账户的链接。`,
  ],

  dismiss: ['Dismiss', '否決', '否决'],
  dismissQuestion: (name: string) => [`Dismiss ${name}?`, `否決${name}？`, `否决${name}？`],
  dismissEffect: [
    'The learners keep waiting, with their dates. They are proposed again when something changes, such as their times or a new classmate. You can also restore the proposal from the Dismissed tab.',
    '學員會繼續等候，並保留登記日期。如情況有變，例如他們更改時間或有新同學，系統會再次建議。你也可在「已否決」還原建議。',
    '学员会继续等候，并保留登记日期。如情况有变，例如他们更改时间或有新同学，系统会再次建议。你也可以在“已否决”中恢复建议。',
  ],
  wasDismissed: ['Proposal dismissed', '已否決建議', '已否决建议'],
  restore: ['Restore', '還原', '恢复'],
  wasRestored: ['Proposal restored', '已還原建議', '已恢复建议'],

  editTitle: ['Edit proposal', '修改開班建議', '修改开班建议'],
  wasUpdated: ['Proposal updated', '已更新建議', '已更新建议'],
  choicesFailed: ['Failed to load the choices', '未能載入選項', '无法加载选项'],
  suits: (time: string, free: number, all: number) =>
    free === all
      ? [`${time} (suits everyone)`, `${time}（人人合適）`, `${time}（人人合适）`]
      : [
          `${time} (suits ${free} of ${all})`,
          `${time}（${all} 人中 ${free} 人合適）`,
          `${time}（${all} 人中 ${free} 人合适）`,
        ],
  unavailable: (name: string) => [`${name} (not available then)`, `${name}（該時間沒有空）`, `${name}（该时间没有空）`],
  chosen: (count: number) => [`Learners (${count} chosen)`, `學員（已選 ${count} 位）`, `学员（已选 ${count} 位）`],
  wouldLeave: ['Would leave another proposal', '會離開另一個建議', '会离开另一个建议'],
  cannotMakeIt: ['Cannot make this time', '這個時間不行', '这个时间不行'],

  waitingLead: (zone: string) => [
    `Learners who are in no proposal, and why, longest wait first. Times are in ${zone}.`,
    `未編入任何建議的學員及其原因，等候最久的排最前。時間為${zone}。`,
    `未编入任何建议的学员及其原因，等候最久的排在最前。时间为${zone}。`,
  ],
  waiting: ['Waiting', '等候中', '等候中'],
  offered: ['Offered', '已邀請', '已邀请'],
  paused: ['Paused', '已暫停', '已暂停'],
  requests: ['Requests', '登記', '登记'],
  reason: ['Reason', '原因', '原因'],
  requestsFailed: ['Failed to load requests', '未能載入登記', '无法加载登记'],
  nobodyMatches: ['Nobody matches', '找不到相符的學員', '找不到符合的学员'],
  nobodyHere: ['Nobody is listed here', '這裏暫時沒有學員', '这里暂时没有学员'],
  waitingHint: [
    'Learners who have given their times but fit no class yet are listed here, each with the reason.',
    '已登記時間但未有合適班別的學員，會連同原因列在這裏。',
    '已登记时间但还没有合适班级的学员，会连同原因列在这里。',
  ],
  offeredHint: ['A seat is offered, and awaits an answer', '已邀請入班，正等待回覆', '已邀请入班，正在等待回复'],
  pausedHint: [
    'Paused after two offers went unanswered',
    '兩次邀請未獲回覆，已暫停配對',
    '两次邀请未获回复，已暂停配对',
  ],
  beingMatched: ['Being matched…', '配對中…', '配对中…'],
  free: (times: string) => [`Free ${times}`, `有空：${times}`, `有空：${times}`],
  resume: ['Resume', '恢復配對', '恢复配对'],
  resumed: (name: string) => [`${name} is waiting again`, `${name}已恢復等候`, `${name}已恢复等候`],
  withdraw: ['Withdraw', '撤回', '撤回'],
  withdrawQuestion: ['Withdraw this request?', '撤回這項登記？', '撤回这项登记？'],
  withdrawEffect: (name: string, course: string) => [
    `${name} stops waiting for ${course}. If they ask again later, their wait starts from that day.`,
    `${name}將不再等候${course}。日後如再登記，等候時間會由當天重新計算。`,
    `${name}将不再等候${course}。以后如再登记，等候时间会从当天重新计算。`,
  ],
  declineOffer: [
    'Also decline the seat that they have been offered',
    '同時婉拒已發出的入班邀請',
    '同时婉拒已发出的入班邀请',
  ],
  offerStands: [
    'Otherwise the offer stays open, and they can still accept it',
    '否則邀請仍然有效，他們仍可接受',
    '否则邀请仍然有效，他们仍可接受',
  ],
  wasWithdrawn: ['Request withdrawn', '已撤回登記', '已撤回登记'],
});
