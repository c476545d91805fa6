import { plural, texts } from '../i18n/texts.ts';

export const t = texts({
  loadFailed: ['Failed to load the figures', '未能載入帳目', '无法加载账目'],
  amount: ['Amount', '金額', '金额'],
  method: ['How it was paid', '付款方式', '付款方式'],
  reason: ['Reason', '原因', '原因'],
  total: ['Total', '總計', '合计'],
  print: ['Print', '列印', '打印'],
  closedAccount: ['Closed account', '已關閉的帳戶', '已注销的账户'],

  fees: ['Fees', '學費', '学费'],
  owes: (sum: string) => [`The family owes ${sum}`, `家庭欠款 ${sum}`, `家庭欠款 ${sum}`],
  inCredit: (sum: string) => [`The family is ${sum} in credit`, `家庭結餘 ${sum}`, `家庭结余 ${sum}`],
  owesNothing: ['The family owes nothing', '家庭沒有欠款', '家庭没有欠款'],
  hasDiscount: (name: string, n: number) => [`${name} has ${n}% off`, `${name}獲 ${n}% 折扣`, `${name}享 ${n}% 折扣`],
  noEntries: ['Nothing has been billed or paid yet.', '尚未有繳費單或付款。', '还没有缴费单或付款。'],
  settled: ['Settled', '已繳清', '已缴清'],
  reversed: ['Reversed', '已沖銷', '已冲销'],
  dueBy: (sum: string, day: string) => [`${sum} by ${day}`, `${day}前繳 ${sum}`, `${day}前缴 ${sum}`],

  recordPayment: ['Record Payment', '記錄付款', '记录付款'],
  paymentFrom: (name: string) => [`Payment from ${name}`, `${name}的付款`, `${name}的付款`],
  record: ['Record', '記錄', '记录'],
  recorded: ['Payment recorded', '已記錄付款', '已记录付款'],
  receivedFrom: (sum: string, name: string, number: string) => [
    `${sum} from ${name}, on receipt ${number}.`,
    `已收到${name}的 ${sum}，收據編號 ${number}。`,
    `已收到${name}的 ${sum}，收据编号 ${number}。`,
  ],
  printReceipt: ['Print Receipt', '列印收據', '打印收据'],
  paidOn: ['Paid On', '付款日期', '付款日期'],
  todayIfEmpty: ['Today if empty', '留空即今日', '留空即今天'],
  note: ['Note', '備註', '备注'],
  noteHint: ['For staff, such as a cheque number', '只供職員查看，例如支票號碼', '仅供员工查看，例如支票号码'],

  billFamily: ['Bill Family', '發單', '开单'],
  upToEndOf: ['Up to the End Of', '計至以下月份月底', '计至以下月份月底'],
  issue: ['Issue', '發出', '开出'],
  issued: (n: number) => [`${plural(n, 'family', 'families')} billed`, `已向 ${n} 個家庭發單`, `已向 ${n} 个家庭开单`],
  nothingToBill: ['There is nothing more to bill.', '沒有需要發單的項目。', '没有需要开单的项目。'],
  adjust: ['Charge or Discount', '加收或扣減', '加收或扣减'],
  kind: ['Kind', '類別', '类别'],
  familySeesIt: ['The family sees it', '家長會看到', '家长会看到'],
  refund: ['Refund', '退款', '退款'],
  refundHint: ['This records it: pay it back yourself', '此處只作記錄，款項須另行退回', '此处只作记录，款项须另行退回'],
  writeOff: ['Write Off', '撇帳', '核销'],
  reverse: ['Reverse', '沖銷', '冲销'],
  reverseQuestion: (entry: string) => [`Reverse ${entry}?`, `沖銷${entry}？`, `冲销${entry}？`],
  reverseEffect: [
    'A second entry undoes it, and both stay in the ledger.',
    '系統會加入一筆相反的記錄，兩筆都會留在帳目中。',
    '系统会添加一笔相反的记录，两笔都会留在账目中。',
  ],
  standingDiscount: ['Standing Discount', '長期折扣', '长期折扣'],
  percent: ['Percent Off', '扣減百分比', '扣减百分比'],
  discountHint: [
    'For this learner, in months that are not billed yet',
    '適用於這位學員尚未發單的月份',
    '适用于这位学员尚未开单的月份',
  ],

  claims: ['They say they have paid', '表示已繳費', '表示已缴费'],
  confirm: ['Confirm', '確認', '确认'],
  screenshot: ['Screenshot', '截圖', '截图'],
  checkTheBank: [
    'Check that the money has reached the bank: a screenshot proves nothing.',
    '請先確認款項已存入銀行，截圖不能作準。',
    '请先确认款项已到账，截图不能作准。',
  ],
  lastPayment: (sum: string, day: string) => [
    `${sum} is recorded already for ${day}. Do not record the same payment again.`,
    `${day}的 ${sum} 已經記錄，請勿重複記錄同一筆付款。`,
    `${day}的 ${sum} 已经记录，请勿重复记录同一笔付款。`,
  ],
  notArrived: ['Not Arrived', '未收到', '未收到'],
  tellThem: ['Tell Them', '通知家長', '通知家长'],
  notArrivedEffect: (name: string) => [
    `${name} is told that the payment cannot be found, and reminders go on.`,
    `${name}會獲通知未能找到款項，繳費提示亦會繼續。`,
    `${name}会收到未找到款项的通知，缴费提醒也会继续。`,
  ],

  overdue: ['Overdue', '逾期未繳', '逾期未缴'],
  overdueLead: ['The longest overdue first.', '逾期最久的排最前。', '逾期最久的排在最前。'],
  families: ['Families', '家庭', '家庭'],
  nobodyOverdue: ['Nobody is overdue.', '沒有逾期未繳的家庭。', '没有逾期未缴的家庭。'],
  dueSince: (day: string) => [`Was due on ${day}`, `${day}到期`, `${day}到期`],
  saysPaid: ['Says it is paid', '表示已繳費', '表示已缴费'],

  cashUp: ['Cash-up', '每日結算', '每日结算'],
  nothingTaken: ['Nothing was taken on this day', '這天沒有收款', '这天没有收款'],
  cashUpHint: [
    'Payments and refunds show here under whoever recorded them.',
    '付款及退款會按經手人列在這裏。',
    '付款和退款会按经手人列在这里。',
  ],

  monthLead: ['Fees, costs and attendance.', '收費、支出及出席情況。', '收费、支出和出勤情况。'],
  billed: ['Billed', '已發單', '已开单'],
  billedHint: ['Less credit notes', '已扣除貸項', '已扣除贷项'],
  collected: ['Collected', '已收款', '已收款'],
  collectedHint: ['Less refunds', '已扣除退款', '已扣除退款'],
  tutorCost: ['Tutor Cost', '導師薪酬', '导师薪酬'],
  tutorCostHint: ['Of lessons taught so far', '按已上的課堂計算', '按已上的课计算'],
  attendance: ['Attendance', '出席率', '出勤率'],
  ofAll: (part: number, whole: number) => [`${part} of ${whole}`, `${part} / ${whole}`, `${part} / ${whole}`],
  renewalFor: (term: string) => [`Renewal for ${term}`, `${term}續讀率`, `${term}续读率`],
  twelveMonths: ['Twelve months', '過去十二個月', '过去十二个月'],
  owedToday: ['Owed today', '目前欠款', '目前欠款'],
  ledger: ['The ledger', '帳目', '账目'],
  ledgerLead: [
    'Every entry as CSV, for an accountant.',
    '以 CSV 匯出每筆記錄，供會計使用。',
    '以 CSV 导出每笔记录，供会计使用。',
  ],

  billing: ['Billing', '發單', '开单'],
  billingLead: [
    'What is owed up to the end of the month, less what was billed before.',
    '計至月底的應繳學費，扣除早前已發單的部分。',
    '计至月底的应缴学费，扣除此前已开单的部分。',
  ],
  previewOf: (month: string) => [`Preview of ${month}`, `${month}預覽`, `${month}预览`],
  issueAndTell: ['Issue and Notify', '發單並通知', '开单并通知'],
  reprice: [
    'Correct this month to today’s prices and discounts',
    '按現時的學費及折扣更正這個月',
    '按现在的学费和折扣更正这个月',
  ],
  repriceHint: [
    'The month has been billed, and otherwise keeps those that it had',
    '這個月已經發單，不剔選則沿用當時的學費及折扣',
    '这个月已经开单，不勾选则沿用当时的学费和折扣',
  ],
  opening: ['Opening balances', '承前結餘', '期初余额'],
  openingLead: [
    'What families owed before billing started: a column Balance, negative for a credit, and one of Email or Phone.',
    '各家庭在開始發單前的欠款：須有「結餘」欄（預繳填負數），以及「電郵」或「電話」欄。',
    '各家庭在开始开单前的欠款：须有“余额”列（预缴填负数），以及“邮箱”或“电话”列。',
  ],
  openingStored: (n: number) => [`${plural(n, 'balance')} entered.`, `已輸入 ${n} 項結餘。`, `已录入 ${n} 项余额。`],
  rowsAdded: (n: number) => [`${n} rows added up`, `${n} 列相加`, `${n} 行相加`],
  store: ['Store', '確認匯入', '确认导入'],
  notStoredYet: (file: string) => [`${file}: nothing is stored yet`, `${file}：尚未儲存`, `${file}：尚未保存`],

  bank: ['Bank', '銀行對數', '银行对账'],
  bankLead: [
    'A deposit that quotes a family’s reference becomes its payment. You match the rest.',
    '註明參考編號的存款會自動記作該家庭的付款，其餘由你配對。',
    '注明参考编号的存款会自动记为该家庭的付款，其余由你匹配。',
  ],
  statement: ['Upload a statement', '上載月結單', '上传对账单'],
  statementLead: [
    'Statements may overlap: no line counts twice.',
    '日期可以重疊，同一筆不會重複計算。',
    '日期可以重叠，同一笔不会重复计算。',
  ],
  dateOrder: ['Order of Dates', '日期格式', '日期格式'],
  detailColumns: ['Columns with the payer’s name and message', '載有付款人及備註的欄', '包含付款人和备注的列'],
  statementSummary: (matched: number, open: number, seen: number) => [
    `${matched} matched by reference, ${open} for you to match, ${seen} uploaded before.`,
    `${matched} 筆按參考編號配對，${open} 筆待你配對，${seen} 筆早前已上載。`,
    `${matched} 笔按参考编号匹配，${open} 笔待你匹配，${seen} 笔此前已上传。`,
  ],
  toMatch: ['To match', '待配對', '待匹配'],
  allMatched: ['Every deposit is accounted for.', '所有存款都已處理。', '所有存款都已处理。'],
  recordFor: (name: string) => [`Record for ${name}`, `記作${name}的付款`, `记为${name}的付款`],
  isReceipt: (name: string, number: string) => [
    `It is ${number} of ${name}`,
    `即是${name}的 ${number}`,
    `就是${name}的 ${number}`,
  ],
  hasTwin: [
    'They have one like it on this day: it may be the same',
    '同日已有相同金額的存款，可能是同一筆',
    '同日已有相同金额的存款，可能是同一笔',
  ],
  chooseFamily: ['Choose Family', '選擇家庭', '选择家庭'],
  whoseIs: (sum: string) => [`Who paid ${sum}?`, `${sum} 由誰繳付？`, `${sum} 是谁付的？`],
  anyOfFamily: ['Any learner of the family', '該家庭任何一位學員', '该家庭任何一位学员'],
  chooseLearner: ['Choose a student', '請選擇學員', '请选择学员'],
  notAFee: ['Not a Fee', '不是學費', '不是学费'],
  setAside: ['Not fees', '不是學費', '不是学费'],
  bringBack: ['Bring Back', '放回待配對', '放回待匹配'],
});

export const ADJUSTMENT_NAMES = texts({
  charge: ['A charge', '加收', '加收'],
  discount: ['A discount', '扣減', '扣减'],
});

export const AGE_NAMES = texts({
  notDue: ['Not due yet', '未到期', '未到期'],
  upTo30Days: ['1 to 30 days overdue', '逾期 1 至 30 日', '逾期 1 至 30 天'],
  upTo60Days: ['31 to 60 days', '逾期 31 至 60 日', '逾期 31 至 60 天'],
  older: ['Over 60 days', '逾期 60 日以上', '逾期 60 天以上'],
});

export const COLUMN_NAMES = texts({
  date: ['Date', '日期', '日期'],
  amount: ['Money In', '存入金額', '存入金额'],
  direction: ['Credit or Debit', '存入或支出', '存入或支出'],
  balance: ['Balance', '結餘', '余额'],
});

export const DATE_ORDER_NAMES = texts({
  day_first: ['Day/month/year', '日/月/年', '日/月/年'],
  month_first: ['Month/day/year', '月/日/年', '月/日/年'],
});

export const OUTCOME_NAMES = texts({
  matched: ['Matched', '已配對', '已匹配'],
  unmatched: ['To match', '待配對', '待匹配'],
  seen_before: ['Uploaded before', '早前已上載', '此前已上传'],
});

export const REASON_NAMES = texts({
  reference: ['Reference fits', '參考編號相符', '参考编号相符'],
  payer: ['Name fits', '姓名相符', '姓名相符'],
  amount: ['Amount fits', '金額相符', '金额相符'],
});
