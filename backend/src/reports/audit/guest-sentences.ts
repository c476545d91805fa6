import { fixed } from './wording.ts';

export const GUEST_SENTENCES = {
  'leave.reported': fixed(
    '{learner} took leave from {class} on {when}',
    '{learner}就{when}的{class}請假',
    '{learner}就{when}的{class}请假',
  ),
  'leave.withdrawn': fixed(
    'The leave of {learner} on {when} was taken back',
    '已取消{learner}在{when}的請假',
    '已取消{learner}在{when}的请假',
  ),
  'guest.booked': fixed(
    'A {kind} was booked for {learner} in {class} on {when}',
    '已為{learner}預約{when}在{class}{kind}',
    '已为{learner}预约{when}在{class}{kind}',
  ),
  'guest.ended': fixed(
    'The {kind} of {learner} on {when} was called off',
    '{learner}在{when}的{kind}已取消',
    '{learner}在{when}的{kind}已取消',
  ),
  'credit.granted': fixed(
    '{learner} got a make-up credit for {course}, until {expiry}',
    '{learner}獲得{course}補課額，有效至{expiry}',
    '{learner}获得{course}补课额度，有效至{expiry}',
  ),
  'credit.redated': fixed(
    'A credit of {learner} now lasts until {expiry}',
    '{learner}的補課額改為有效至{expiry}',
    '{learner}的补课额度改为有效至{expiry}',
  ),
  'credit.revoked': fixed(
    'A credit of {learner} for {course} was revoked',
    '{learner}的{course}補課額已撤回',
    '{learner}的{course}补课额度已撤回',
  ),
  'credit.seat_appeared': fixed(
    'A make-up seat came free for {learner}',
    '有空位可供{learner}補課',
    '有空位可供{learner}补课',
  ),
  'cover.requested': fixed(
    '{tutor} asked for cover on {when}',
    '{tutor}就{when}的課堂申請代課',
    '{tutor}就{when}的课申请代课',
  ),
  'cover.withdrawn': fixed(
    '{tutor} no longer needs cover on {when}',
    '{tutor}在{when}不再需要代課',
    '{tutor}在{when}不再需要代课',
  ),
  'cover.declined': fixed(
    'No cover was found for {tutor} on {when}',
    '未能為{tutor}在{when}安排代課',
    '未能为{tutor}在{when}安排代课',
  ),
  'tutor.invited': fixed(
    'The account was invited as the login of the tutor {tutor}',
    '此帳戶獲邀成為導師{tutor}的登入帳戶',
    '此账户获邀成为导师{tutor}的登录账户',
  ),
  'tutor.login_removed': fixed(
    'The account is no longer the login of the tutor {tutor}',
    '此帳戶不再是導師{tutor}的登入帳戶',
    '此账户不再是导师{tutor}的登录账户',
  ),
};
