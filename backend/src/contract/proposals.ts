import { z } from 'zod';
import { classSettings } from './classes.ts';
import { clearable, day, doneSchema, id, instant, meetingSchema, pageQuery, time } from './fields.ts';
import { NEAR_MISS_KINDS } from './forming.ts';
import { LIMITS } from './limits.ts';
import { worded } from './wording.ts';

export const PROPOSAL_STATUSES = ['open', 'approved', 'dismissed', 'superseded'] as const;
export type ProposalStatus = (typeof PROPOSAL_STATUSES)[number];

export const proposalsQuery = pageQuery.extend({
  status: z
    .enum(
      ['open', 'dismissed'],
      worded('The status must be open or dismissed', '狀態必須是 open 或 dismissed', '状态必须是 open 或 dismissed'),
    )
    .default('open'),
  classTypeId: id.optional(),
});
export type ProposalsQuery = z.infer<typeof proposalsQuery>;

export const proposalMemberSchema = z
  .object({
    learnerId: id,
    name: z.string(),
    requestId: id,
    userId: id,
    phone: z.string(),
    waitedDays: z.int(),
    isContactable: z.boolean().describe('False for an imported family that has not been invited'),
  })
  .meta({ id: 'ProposalMember' });
export type ProposalMember = z.infer<typeof proposalMemberSchema>;

const proposedMemberSchema = proposalMemberSchema.extend({
  isIfNeeded: z.boolean().describe('They marked this time as "if needed"'),
  siblingsApart: z
    .array(z.object({ name: z.string(), at: meetingSchema.nullable().describe('Null while they have no class') }))
    .describe('Siblings who were asked to come at the same hour, and would not'),
});

const classOutline = z.object({ classTypeId: id, classTypeName: z.string(), track: z.string(), day, time });

export const proposalSchema = z
  .object({
    id,
    kind: z.enum(['new_class', 'existing_class']),
    status: z.enum(PROPOSAL_STATUSES),
    ...classOutline.shape,
    lessonMinutes: z.int(),
    classId: id.nullable().describe('The existing class, or the one that approval made'),
    tutorId: id.nullable(),
    tutorName: z.string().nullable(),
    needsTutor: z.boolean(),
    roomId: id.nullable().describe('Null when online'),
    roomName: z.string().nullable(),
    className: z.string().nullable().describe("The existing class's own name"),
    meetings: z.array(meetingSchema).describe('Only an existing class can have several'),
    minSize: z.int(),
    totalSpots: z.int(),
    seatsTaken: z.int().describe('In the existing class'),
    members: z.array(proposedMemberSchema).describe('Longest wait first'),
    otherTimes: z.array(z.object({ day, time })).describe('Other starts that would work for every member'),
    isEdited: z.boolean().describe('Matching leaves an edited proposal alone for as long as it works'),
    createdAt: instant,
    version: z.int(),
  })
  .meta({ id: 'Proposal' });
export type ProposalView = z.infer<typeof proposalSchema>;

const starts = z.array(z.string()).describe('The starts that would work, written like marks');

export const proposalChoicesSchema = z
  .object({
    learners: z.array(proposalMemberSchema.extend({ starts, isProposedElsewhere: z.boolean() })),
    tutors: z.array(z.object({ id, name: z.string(), starts })),
    rooms: z.array(z.object({ id, name: z.string(), starts })).describe('Empty if the class type needs none'),
  })
  .meta({ id: 'ProposalChoices' });
export type ProposalChoices = z.infer<typeof proposalChoicesSchema>;

export const proposalChanges = z
  .object({
    day,
    time,
    tutorId: clearable(id),
    roomId: id.describe('Left out, a class that needs a room gets one that is free'),
    learnerIds: z
      .array(id)
      .min(1, worded('Choose at least one learner', '請選擇最少一名學員', '请至少选择一名学员'))
      .max(LIMITS.maxSpots, worded('A class has 20 seats at most', '每班最多 20 個學位', '每班最多 20 个名额')),
    totalSpots: classSettings.shape.totalSpots,
    version: z.int32(),
  })
  .partial();
export type ProposalChanges = z.infer<typeof proposalChanges>;

export const approveBody = classSettings
  .pick({ name: true, firstDate: true, lastDate: true, meetingLink: true, feeNote: true })
  .extend({ version: z.int32().optional().describe('Refuses the approval if the proposal has changed since') });
export type ApproveBody = z.infer<typeof approveBody>;

export const approvalSchema = z
  .object({
    classId: id,
    offered: z.int(),
    offeredTo: z.array(
      z.object({
        learnerId: id,
        name: z.string(),
        phone: z.string(),
        isToTell: z.boolean().describe('The offer goes on the To tell list'),
      }),
    ),
    leftOut: z.array(z.string()).describe('A sentence for each member who could no longer be offered a seat'),
  })
  .meta({ id: 'Approval' });
export type Approval = z.infer<typeof approvalSchema>;

export const appliedSchema = doneSchema.extend({ offeredTo: approvalSchema.shape.offeredTo }).meta({ id: 'Applied' });
export type Applied = z.infer<typeof appliedSchema>;

export const matchingSchema = z
  .object({
    waiting: z.int().describe('Requests in the pool, proposed ones included'),
    proposed: z.int(),
    paused: z.int(),
    proposals: z.int(),
    nearMisses: z.int().describe('Long waitlists included'),
    isRunning: z.boolean().describe('Something has changed that the proposals do not reflect yet'),
    isOptimal: z.boolean().describe('Proven: no plan around the edited proposals places more learners'),
    finishedAt: instant.nullable(),
    autoApprove: z.boolean(),
  })
  .meta({ id: 'Matching' });
export type MatchingView = z.infer<typeof matchingSchema>;

export const nearMissesQuery = pageQuery.extend({
  kind: z.enum(NEAR_MISS_KINDS).optional(),
  classTypeId: id.optional(),
});
export type NearMissesQuery = z.infer<typeof nearMissesQuery>;

export const nearMissSchema = z
  .object({
    id,
    kind: z.enum(NEAR_MISS_KINDS),
    ...classOutline.shape,
    learners: z.array(proposalMemberSchema).describe('Those who would get a seat'),
    asked: z
      .object({ id, name: z.string(), phone: z.string(), isContactable: z.boolean() })
      .nullable()
      .describe('The learner, tutor or applicant whose yes it takes'),
    marks: z.array(z.string()).describe('The half hours that they would have to add'),
    fromTrack: z.string().nullable().describe('The level that the learner would leave'),
    classId: id.nullable().describe('The full class; null if the full one is a proposal'),
    invitedAt: instant.nullable(),
  })
  .meta({ id: 'NearMiss' });
export type NearMissView = z.infer<typeof nearMissSchema>;

export const longWaitlistSchema = z
  .object({
    id: id.describe('The full class'),
    ...classOutline.shape,
    track: z.string().nullable(),
    className: z.string().nullable(),
    meetings: z.array(meetingSchema),
    waitlisted: z.int(),
    wouldOffer: z.int().describe('How many of them a second class at this hour would be offered to'),
  })
  .meta({ id: 'LongWaitlist' });
export type LongWaitlist = z.infer<typeof longWaitlistSchema>;
